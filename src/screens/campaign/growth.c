#include "screens/campaign/growth.h"

#include "campaign/study.h"
#include "party/muster.h"
#include "party/perks.h"
#include "screens/common/panels.h"
#include "screens/common/perk_order.h"

static void add_brief(Ui *ui, Growth *growth, const char *text)
{
    growth->brief =
        ui_format(ui, "%s%s%s", growth->brief, growth->brief[0] != '\0' ? ", " : "", text);
}

static void add_line(Ui *ui, Growth *growth, const char *name, const char *before, const char *now)
{
    growth->full = ui_format(ui, "%s\n%s: from %s to " SPAN_GOOD "%s" SPAN_END, growth->full, name,
                             before, now);
}

/* Returns whether the figure has changed. */
static bool add_figure(Ui *ui, Growth *growth, const char *name, int before, int now)
{
    if (now != before) {
        add_line(ui, growth, name, words_number(ui, before), words_number(ui, now));
    }
    return now != before;
}

static void add_pool(Ui *ui, Growth *growth, const char *name, int before, int now)
{
    if (add_figure(ui, growth, words_capitalised(ui, name), before, now)) {
        add_brief(ui, growth, ui_format(ui, "%s %s", words_signed(ui, now - before), name));
    }
}

static void add_fighting(Ui *ui, Growth *growth, const WeaponSet *before, const WeaponSet *now)
{
    if (add_figure(ui, growth, "THAC0", before->thac0, now->thac0)) {
        add_brief(ui, growth, ui_format(ui, "THAC0 %s", words_number(ui, now->thac0)));
    }
    if (now->rate != before->rate) {
        add_line(ui, growth, "Attacks a round", sheet_rate(before->rate).text,
                 sheet_rate(now->rate).text);
        add_brief(ui, growth, ui_format(ui, "%s attacks", sheet_rate(now->rate).text));
    }
    const DiceText damage = dice_text(now->small_dice);
    if (dice_mean_doubled(now->small_dice) != dice_mean_doubled(before->small_dice)) {
        add_line(ui, growth, now->name, dice_text(before->small_dice).text, damage.text);
        add_brief(ui, growth, ui_format(ui, "%s damage", damage.text));
    }
}

Growth growth_since(Ui *ui, const Campaign *campaign, int hero, int level_before)
{
    const Reckoning reckoning = campaign_reckoning(campaign, hero);
    const Reckoning earlier = reckoning_of(reckoning.catalogue, reckoning.hero, level_before);
    const DeathRule death_rule = campaign->party.rules.death_rule;
    Growth growth = {"", ui_format(ui, SPAN_GOLD "%s reaches level %d" SPAN_END,
                                   reckoning.hero->name, reckoning.level)};
    Profile before;
    Profile now;
    if (!muster_hero(earlier, death_rule, &before, NULL) ||
        !muster_hero(reckoning, death_rule, &now, NULL)) {
        return growth;
    }
    if (study_choices(campaign, hero).count > 0) {
        add_brief(ui, &growth, SPAN_GOLD "A new spell" SPAN_END);
        growth.full = ui_format(ui, "%s\nA new spell can be chosen in camp.", growth.full);
    }
    if (perks_waiting(reckoning) > perks_waiting(earlier) &&
        trainee_choices((Trainee){campaign->catalogue, &campaign->party, campaign, hero}) > 0) {
        add_brief(ui, &growth,
                  growth.brief[0] == '\0' ? SPAN_GOLD "A new perk" SPAN_END
                                          : SPAN_GOLD "a perk" SPAN_END);
        growth.full = ui_format(ui, "%s\nA new perk can be chosen in camp.", growth.full);
    }
    add_pool(ui, &growth, "hp", before.max_hp, now.max_hp);
    add_pool(ui, &growth, "mana", before.max_mana, now.max_mana);
    add_pool(ui, &growth, "grace", before.max_grace, now.max_grace);
    add_fighting(ui, &growth, &before.sets[0], &now.sets[0]);
    add_figure(ui, &growth, "Backstab", before.backstab, now.backstab);
    for (SaveKind kind = SAVE_POISON; kind < SAVE_KIND_COUNT; kind++) {
        add_figure(ui, &growth, ui_format(ui, "Save against %s", save_words.words[kind]),
                   before.saves[kind] - before.save_bonus, now.saves[kind] - now.save_bonus);
    }
    return growth;
}

bool reward_brings_a_level(const Reward *reward, const Campaign *campaign)
{
    for (int hero = 0; hero < campaign->party.count; hero++) {
        if (campaign_reckoning(campaign, hero).level > reward->levels_before[hero]) {
            return true;
        }
    }
    return false;
}
