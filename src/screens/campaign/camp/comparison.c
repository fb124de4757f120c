#include "screens/campaign/camp/comparison.h"

#include "campaign/stash.h"
#include "screens/common/campaign_panels.h"

enum {
    FIGURE_LINE_HEIGHT = 22,
    FIGURE_COLUMNS = 3,
    FIGURES_MAX = 7,
    STAGE_HEIGHT_MIN = 90,
};

/* One line of a comparison. */
typedef struct {
    const char *name;
    const char *text;
    int merit; /* higher is better */
} Gauge;

typedef struct {
    int count;
    Gauge list[FIGURES_MAX];
} Gauges;

static void gauge(Gauges *gauges, const char *name, const char *text, int merit)
{
    gauges->list[gauges->count++] = (Gauge){name, text, merit};
}

static void gauge_weapon(Gauges *gauges, Ui *ui, Reckoning reckoning, Niche niche)
{
    const WeaponSet set = reckon_armament(reckoning, reckoning.hero->gear[niche]).set;
    gauge(gauges, "Small foes", ui_format(ui, "%s", dice_text(set.small_dice).text),
          dice_mean_doubled(set.small_dice));
    gauge(gauges, "Large foes", ui_format(ui, "%s", dice_text(set.large_dice).text),
          dice_mean_doubled(set.large_dice));
    gauge(gauges, "THAC0", words_number(ui, set.thac0), -set.thac0);
    gauge(gauges, "Attacks", ui_format(ui, "%s", sheet_rate(set.rate).text), set.rate);
    if (niche == SLOT_MISSILE) {
        gauge(gauges, "Range", words_number(ui, set.range), set.range);
    }
    gauge(gauges, "AC with it", words_number(ui, set.ac), -set.ac);
}

static Gauges gauges_of(Ui *ui, Reckoning reckoning, Niche niche)
{
    Gauges gauges = {0};
    const Wielder wielder = reckon_wielder(reckoning);
    if (niche <= SLOT_MISSILE) {
        gauge_weapon(&gauges, ui, reckoning, niche);
    } else {
        gauge(&gauges, "AC", words_number(ui, wielder.shielded_ac), -wielder.shielded_ac);
        gauge(&gauges, "Arm", words_number(ui, wielder.shielded_arm), wielder.shielded_arm);
        if (skills_have(hero_skills(reckoning.hero), SKILL_SPELLCASTING)) {
            gauge(&gauges, "Spells fail", ui_format(ui, "%d%%", wielder.shielded_arm),
                  -wielder.shielded_arm);
        }
    }
    const int speed = reckon_speed(reckoning).total;
    gauge(&gauges, "Move", words_number(ui, speed), speed);
    return gauges;
}

static void describe_gauges(Ui *ui, Box *room, const Gauges *now, const Gauges *then)
{
    static const char *const HEADINGS[FIGURE_COLUMNS] = {"", "Now", "With it"};
    Box rest =
        box_cut_top(room, (now->count + 1) * FIGURE_LINE_HEIGHT + PANEL_SPACING, PANEL_SPACING);
    ui_add(ui, WIDGET_WELL, rest);
    rest = box_inset(rest, PANEL_GAP, PANEL_SPACING / 2);
    panel_headings(ui, box_cut_top(&rest, FIGURE_LINE_HEIGHT, 0), HEADINGS, FIGURE_COLUMNS);
    for (int i = 0; i < now->count; i++) {
        Box line = box_cut_top(&rest, FIGURE_LINE_HEIGHT, 0);
        const int change = int_sign(then->list[i].merit - now->list[i].merit);
        static const char *const MARKS[] = {SPAN_BAD "%s  ▼", "%s", SPAN_GOOD "%s  ▲"};
        const char *const cells[] = {now->list[i].text,
                                     ui_format(ui, MARKS[change + 1], then->list[i].text)};
        ui_label(ui, box_cut_left(&line, line.w / FIGURE_COLUMNS, 0), STYLE(TEXT_14, MUTED, LEFT),
                 "%s", now->list[i].name);
        panel_cells(ui, line, TONE_PLAIN, cells, COUNT_OF(cells));
    }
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
        describe_gauges(ui, &rest, &before, &after);
        if (rest.h >= STAGE_HEIGHT_MIN) {
            panel_stage(ui, rest, &changed);
        }
    }
}
