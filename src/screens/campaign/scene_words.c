#include "screens/campaign/scene_words.h"

#include "screens/common/words.h"

#include <stdlib.h>

static const char DOT[] = "  ·  ";

static const char *joined(Ui *ui, const char *list, const char *separator, const char *item)
{
    return list[0] == '\0' ? item : ui_format(ui, "%s%s%s", list, separator, item);
}

static const char *words_requisites(Ui *ui, const Catalogue *catalogue,
                                    const Requisites *requisites)
{
    const char *text = "";
    for (int i = 0; i < requisites->count; i++) {
        const int row = requisites->list[i].row.index;
        const RequisiteKind kind = requisites->list[i].kind;
        const char *name = kind == REQUISITE_ITEM ? catalogue->items[row].name
                           : kind == REQUISITE_CLASS
                               ? catalogue->heroes.classes[row].name
                               : story_check_name(catalogue, (SceneCheck){.kind = CHECK_SKILL,
                                                                          .skill = (Skill)row});
        text = joined(ui, text, " or ", name);
    }
    return text;
}

/* Only what it would cost: where it would lead is the story's to tell. */
static const char *words_risk(Ui *ui, const ChoiceRow *choice)
{
    const SceneOutcome *failure = &choice->failure;
    const char *text = "";
    if (failure->gold < 0 && failure->gold != choice->success.gold) {
        text = ui_format(ui, "%s", gold_text(-failure->gold).text);
    }
    if (dice_max(failure->wound) > 0) {
        text = joined(ui, text, " and ", ui_format(ui, "%s hp", dice_text(failure->wound).text));
    }
    return text;
}

const char *words_offer(Ui *ui, const Campaign *campaign, const Offer *offer)
{
    const ChoiceRow *choice = offer->choice;
    const Catalogue *catalogue = campaign->catalogue;
    const char *text = "";
    if (offer->price > 0) {
        text = ui_format(ui, SPAN_GOLD "%s" SPAN_END, gold_text(offer->price).text);
    }
    if (!offer->is_open) {
        return joined(ui, text, DOT,
                      ui_format(ui, SPAN_BAD "%s", words_capitalised(ui, offer->why_not.message)));
    }
    if (dice_max(choice->success.wound) > 0) {
        text =
            joined(ui, text, DOT,
                   ui_format(ui, SPAN_BAD "%s hp%s" SPAN_END, dice_text(choice->success.wound).text,
                             choice->check.kind == CHECK_NONE ? " each" : ""));
    }
    const char *hero = offer->hero != NONE ? campaign->party.heroes[offer->hero].name : NULL;
    const bool has_check = choice->check.kind != CHECK_NONE;
    if (choice->requisites.count > 0) {
        text = joined(ui, text, DOT,
                      ui_format(ui, "Needs " SPAN_GOOD "%s" SPAN_END "%s",
                                words_requisites(ui, catalogue, &choice->requisites),
                                hero != NULL && !has_check ? ui_format(ui, " (%s)", hero) : ""));
    }
    if (has_check) {
        text = joined(ui, text, DOT,
                      ui_format(ui, SPAN_PARTY "%s" SPAN_END " tries %s",
                                hero != NULL ? hero : "The party",
                                story_check_name(catalogue, choice->check)));
        const char *risk = words_risk(ui, choice);
        if (risk[0] != '\0' && offer->chance < 100) {
            text = joined(ui, text, DOT, ui_format(ui, "Failing costs " SPAN_BAD "%s", risk));
        }
    }
    return text;
}

const char *words_roll(Ui *ui, const Catalogue *catalogue, const JournalEntry *entry,
                       const ChoiceRow *choice)
{
    return ui_format(ui, "%s tried %s, needed %d or less, and rolled %d: %s" SPAN_END,
                     entry->hero[0] != '\0' ? entry->hero : "The party",
                     story_check_name(catalogue, choice->check), entry->chance, entry->roll,
                     entry->has_failed ? SPAN_BAD "failure." : SPAN_GOOD "success.");
}

const char *words_outcome(Ui *ui, const Catalogue *catalogue, const SceneOutcome *outcome)
{
    const char *text = "";
    if (outcome->gold != 0) {
        text = ui_format(ui, "%s %s", outcome->gold < 0 ? "Paid" : "Gained",
                         gold_text(abs(outcome->gold)).text);
    }
    if (outcome->score > 0) {
        text =
            joined(ui, text, DOT, ui_format(ui, "%s score each", words_amount(ui, outcome->score)));
    }
    for (int i = 0; i < outcome->items.count; i++) {
        text = joined(ui, text, DOT, catalogue->items[outcome->items.entries[i].row.index].name);
    }
    if (dice_max(outcome->wound) > 0) {
        text = joined(ui, text, DOT, ui_format(ui, "Wounds of %s", dice_text(outcome->wound).text));
    }
    return text;
}
