#include "screens/campaign/camp/comparison.h"

#include "campaign/stash.h"
#include "screens/common/campaign_panels.h"
#include "screens/common/gauges.h"

enum {
    STAGE_HEIGHT_MIN = 90
};

static void gauge_weapon(Gauges *gauges, Ui *ui, Reckoning reckoning, Niche niche)
{
    const WeaponSet set = reckon_armament(reckoning, reckoning.hero->gear[niche]).set;
    gauges_add(gauges, "Small foes", ui_format(ui, "%s", dice_text(set.small_dice).text),
               dice_mean_doubled(set.small_dice));
    gauges_add(gauges, "Large foes", ui_format(ui, "%s", dice_text(set.large_dice).text),
               dice_mean_doubled(set.large_dice));
    gauges_add(gauges, "THAC0", words_number(ui, set.thac0), -set.thac0);
    gauges_add(gauges, "Attacks", ui_format(ui, "%s", sheet_rate(set.rate).text), set.rate);
    if (niche == SLOT_MISSILE) {
        gauges_add(gauges, "Range", words_number(ui, set.range), set.range);
    }
    gauges_add(gauges, "AC with it", words_number(ui, set.ac), -set.ac);
}

static Gauges gauges_of(Ui *ui, Reckoning reckoning, Niche niche)
{
    Gauges gauges = {0};
    const Wielder wielder = reckon_wielder(reckoning);
    if (niche <= SLOT_MISSILE) {
        gauge_weapon(&gauges, ui, reckoning, niche);
    } else {
        gauges_add(&gauges, "AC", words_number(ui, wielder.shielded_ac), -wielder.shielded_ac);
        gauges_add(&gauges, "Arm", words_number(ui, wielder.shielded_arm), wielder.shielded_arm);
        if (skills_have(hero_skills(reckoning.hero), SKILL_SPELLCASTING)) {
            gauges_add(&gauges, "Spells fail", ui_format(ui, "%d%%", wielder.shielded_arm),
                       -wielder.shielded_arm);
        }
    }
    const int speed = reckon_speed(reckoning).total;
    gauges_add(&gauges, "Move", words_number(ui, speed), speed);
    return gauges;
}

void comparison_describe(Ui *ui, Box rest, Reckoning now, Gear piece)
{
    const Niche niche = niche_for(piece.item);
    Hero changed = *now.hero;
    Gear worn;
    Error error;
    if (!niche_put(&changed, niche, piece, &worn, &error)) {
        panel_point(ui, &rest, "lock", ui_format(ui, "%s.", words_capitalised(ui, error.message)));
    } else if (niche < NICHE_PACK || piece.item->ac_bonus > 0 || piece.item->kind == ITEM_BRACERS) {
        ui_label(ui, box_cut_top(&rest, TEXT_LINE_HEIGHT, 2), STYLE(TEXT_14, MUTED, LEFT), "%s%s%s",
                 now.hero->name, worn.item != NULL ? ", against " : "",
                 worn.item != NULL ? words_gear(ui, worn) : "")
            ->may_cut = true;
        const Gauges before = gauges_of(ui, now, niche);
        const Gauges after = gauges_of(ui, reckoning_of(now.catalogue, &changed, now.level), niche);
        gauges_describe(ui, box_cut_top(&rest, gauges_height(before.count), PANEL_SPACING), "Now",
                        &before, "With it", &after);
        if (rest.h >= STAGE_HEIGHT_MIN) {
            panel_stage(ui, rest, &changed);
        }
    }
}
