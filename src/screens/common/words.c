#include "screens/common/words.h"

#include "campaign/vigour.h"
#include "party/gear.h"

#include <stdlib.h>

const char *words_number(Ui *ui, int number)
{
    return ui_format(ui, "%s%d", number < 0 ? "−" : "", abs(number));
}

const char *words_signed(Ui *ui, int number)
{
    if (number == 0) {
        return "·";
    }
    return number < 0 ? words_number(ui, number) : ui_format(ui, "+%d", number);
}

const char *words_capitalised(Ui *ui, const char *text)
{
    const Recased word = text_recase_initial(text, CASE_CAPITAL);
    return ui_format(ui, "%s%s", word.initial, word.rest);
}

const char *words_of_set(Ui *ui, const Vocabulary *vocabulary, uint32_t set)
{
    char words[DESCRIPTION_SIZE] = "";
    for (int i = 0; i < vocabulary->count; i++) {
        if (set & 1U << (unsigned)i) {
            text_join(words, sizeof words, ", ", vocabulary->words[i]);
        }
    }
    return ui_format(ui, "%s", set == 0 ? "none" : words);
}

const char *words_death_rule(DeathRule rule)
{
    return rule == DEATH_BLEEDING ? "Bleeding to −10" : "Death below 0";
}

void words_of_skills(const Catalogue *catalogue, Skills skills, char *buffer, size_t size)
{
    buffer[0] = '\0';
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        const char *brief = catalogue->heroes.skills[skill].brief;
        if (skills_have(skills, skill) && brief[0] != '\0') {
            text_join(buffer, size, ", ", brief);
        }
    }
}

const char *words_amount(Ui *ui, int64_t number)
{
    char text[ID_SIZE];
    text_thousands(text, sizeof text, number);
    return ui_format(ui, "%s", text);
}

const char *words_count(Ui *ui, int count, const char *noun)
{
    return ui_format(ui, "%s %s%s", words_amount(ui, count), noun, count == 1 ? "" : "s");
}

static const char *words_quarry(Ui *ui, const Catalogue *catalogue, const Encounter *encounter)
{
    const Squads *leaders = &encounter->leaders;
    if (encounter->goal != GOAL_LEADER) {
        return "Defeat every foe";
    }
    return squads_size(leaders) == 1
               ? ui_format(ui, "Fell or rout their leader, %s%s",
                           monster_name(&catalogue->monsters[leaders->list[0].monster.index]),
                           encounter->rounds > 0 ? "," : "")
               : "Fell or rout their leaders";
}

const char *words_goal(Ui *ui, const Catalogue *catalogue, const Encounter *encounter)
{
    const char *rounds = words_count(ui, encounter->rounds, "round");
    switch (encounter->goal) {
    case GOAL_SURVIVE:
        return ui_format(ui, "Survive for %s, with half the party standing and in sight", rounds);
    case GOAL_ESCAPE:
        return ui_format(ui, "Escape within %s, with half the party or more", rounds);
    default:
        return encounter->rounds == 0
                   ? words_quarry(ui, catalogue, encounter)
                   : ui_format(ui, "%s within %s", words_quarry(ui, catalogue, encounter), rounds);
    }
}

const char *words_chapter(Ui *ui, const Chapter *chapter)
{
    return ui_format(ui, "Chapter %d: %s", chapter->number, chapter->name);
}

const char *words_progress(Ui *ui, const Campaign *campaign)
{
    if (campaign_is_lost(campaign)) {
        return "The end of the road";
    }
    return campaign_is_finished(campaign) ? "The tale is told"
                                          : words_chapter(ui, campaign_chapter(campaign));
}

const char *words_difficulty(Ui *ui, Difficulty difficulty)
{
    return words_capitalised(ui, difficulty_words.words[difficulty]);
}

const char *words_gear(Ui *ui, Gear gear)
{
    const Item item = gear_item(gear);
    if (gear_fits_pack(gear.item) && gear_charges_each(gear.item) > 1) {
        return ui_format(ui, "%s (%d)", item.name, gear_charges(gear));
    }
    return gear.count > 1 ? ui_format(ui, "%s × %d", item.name, gear.count)
                          : ui_format(ui, "%s", item.name);
}

static const char *words_reserve(Ui *ui, const char *name, Reserve reserve)
{
    return reserve.most == 0 ? "" : ui_format(ui, "\n%s %d of %d", name, reserve.now, reserve.most);
}

const char *words_vigour(Ui *ui, const Campaign *campaign, int hero)
{
    const Reserves reserves = vigour_reserves(campaign, hero);
    const int food = campaign->vigours[hero].food;
    return ui_format(
        ui, SPAN_GOLD "%s" SPAN_END "%s%s%s\nFood %d%s", campaign->party.heroes[hero].name,
        words_reserve(ui, "Hit points", reserves.hp), words_reserve(ui, "Mana", reserves.mana),
        words_reserve(ui, "Grace", reserves.grace), food, food == 0 ? SPAN_BAD ": starving" : "");
}
