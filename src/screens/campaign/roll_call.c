#include "screens/campaign/roll_call.h"

#include "screens/common/campaign_panels.h"
#include "screens/common/scenery.h"

enum {
    KINDS_MAX = 3 * SQUADS_MAX,
    ONE_ROW_MAX = 8,
    NAMEPLATE_HEIGHT = 48,
    FIGURE_SIZE_MAX = 260,
    PLACE_WIDTH_MAX = 320,
    /* One-square creatures are drawn this many per cent of the size of the big. */
    SMALL_PERCENT = 72,
};

typedef enum {
    ROLE_LEADER,
    ROLE_FOE,
    ROLE_GUEST,
} Role;

/* All of one kind of monster, wherever they are posted. */
typedef struct {
    const Monster *monster;
    Role role;
    int count;
} FoeKind;

typedef struct {
    int count;
    FoeKind list[KINDS_MAX];
} Kinds;

static void count_squads(Kinds *kinds, const Catalogue *catalogue, const Squads *squads, Role role)
{
    for (int i = 0; i < squads->count; i++) {
        const Monster *monster = &catalogue->monsters[squads->list[i].monster.index];
        int place = 0;
        while (place < kinds->count &&
               (kinds->list[place].monster != monster || kinds->list[place].role != role)) {
            place++;
        }
        if (place == kinds->count) {
            kinds->list[kinds->count++] = (FoeKind){monster, role, 0};
        }
        kinds->list[place].count += squads->list[i].count;
    }
}

bool roll_call_shows(const Trigger *trigger)
{
    return trigger->when.kind == WHEN_START && trigger->needs.count == 0;
}

static void count_arrivals(Kinds *kinds, const Campaign *campaign, const Trigger *trigger)
{
    const TriggerDeeds deeds = trigger_deeds_at(trigger, campaign->difficulty);
    for (const TriggerDeed *deed = deeds.list; deed < deeds.list + deeds.count; deed++) {
        if (deed_brings_squad(deed) && kinds->count < KINDS_MAX) {
            count_squads(kinds, campaign->catalogue, &(Squads){1, {deed->squad}},
                         deed->kind == DO_JOIN ? ROLE_GUEST : ROLE_FOE);
        }
    }
}

static const char *words_monster(Ui *ui, const Catalogue *catalogue, const Monster *monster)
{
    char traits[ERROR_SIZE] = "";
    for (int i = 0; i < monster->affects.count; i++) {
        text_join(traits, sizeof traits, ", ",
                  catalogue->book.affects[monster->affects.entries[i].row.index].name);
    }
    if (monster->spells.count > 0) {
        text_join(traits, sizeof traits, ", ", "Casts spells");
    }
    return ui_format(ui,
                     SPAN_FOE "%s" SPAN_END "\n%d hp, AC %d, THAC0 %d, %s damage%s%s%s\n" SPAN_MUTED
                              "Click for its page in the Codex.",
                     monster_name(monster), monster->hp, monster->ac, monster->thac0,
                     dice_text(monster->damage).text, monster->is_large ? ", large" : "",
                     traits[0] != '\0' ? "\n" : "", traits);
}

static void describe_kind(const Catalogue *catalogue, Ui *ui, Box box, FoeKind kind, int action)
{
    box = box_centred(box, int_min(box.w, PLACE_WIDTH_MAX), box.h);
    const Box plate = box_inset(box_cut_bottom(&box, NAMEPLATE_HEIGHT, 2), 3, 2);
    const bool is_small = kind.monster->footprint == FOOTPRINT_1X1;
    const int size = int_min(FIGURE_SIZE_MAX, box.h) * (is_small ? SMALL_PERCENT : 100) / 100;
    const Figure figure = monster_figure(kind.monster);
    Widget *standee = ui_figure(ui, box_cut_bottom(&box, size, 0), &figure);
    standee->is_marked = true;
    standee->is_foe = kind.role != ROLE_GUEST;

    Widget *well =
        ui_choice(ui, WIDGET_SLOT, plate, action, (int)(kind.monster - catalogue->monsters), false);
    well->inspect_action = action;
    well->name = monster_name(kind.monster);
    well->tooltip = words_monster(ui, catalogue, kind.monster);
    const Box text = box_inset(plate, 2, 3);
    ui_label(ui, box_row(text, 0, 2, 0), STYLE(BOLD_14, PLAIN, CENTRE), "%s%s",
             kind.count > 1 ? ui_format(ui, "%d × ", kind.count) : "", monster_name(kind.monster))
        ->may_cut = true;
    static const char *const ROLES[] = {SPAN_GOLD "Leader" SPAN_END "  ·  ", "",
                                        SPAN_PARTY "Ally" SPAN_END "  ·  "};
    ui_label(ui, box_row(text, 1, 2, 0), STYLE(TEXT_12, MUTED, CENTRE), "%s%d hp, AC %s",
             ROLES[kind.role], kind.monster->hp, words_number(ui, kind.monster->ac))
        ->may_cut = true;
}

void roll_call_describe(Ui *ui, Box box, const Campaign *campaign, const Encounter *encounter,
                        int action)
{
    const Catalogue *catalogue = campaign->catalogue;
    const Squads foes = encounter_foes(encounter, campaign->difficulty);
    Kinds kinds = {0};
    count_squads(&kinds, catalogue, &encounter->guests, ROLE_GUEST);
    count_squads(&kinds, catalogue, &encounter->leaders, ROLE_LEADER);
    count_squads(&kinds, catalogue, &foes, ROLE_FOE);
    for (int i = 0; i < encounter->trigger_count; i++) {
        const Trigger *trigger = &catalogue->triggers[encounter->first_trigger + i];
        if (roll_call_shows(trigger)) {
            count_arrivals(&kinds, campaign, trigger);
        }
    }

    const Box stage = panel_open(ui, WIDGET_PANEL, box);
    const int count = kinds.count;
    const int rows = count > ONE_ROW_MAX ? 2 : 1;
    for (int row = 0; row < rows; row++) {
        const int first = count * row / rows;
        const int across = count * (row + 1) / rows - first;
        const Box tier = box_row(stage, row, rows, PANEL_SPACING);
        scenery_stage(ui, tier, catalogue->chapters[encounter->chapter.index].backdrop);
        for (int i = 0; i < across; i++) {
            describe_kind(catalogue, ui,
                          box_column(box_inset(tier, PANEL_SPACING, 4), i, across, 0),
                          kinds.list[first + i], action);
        }
    }
}
