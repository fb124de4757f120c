#include "screens/common/hud.h"

#include "battle/goal.h"
#include "battle/setback.h"
#include "rules/movement.h"
#include "rules/referee.h"
#include "screens/common/phrases.h"
#include "screens/common/plight.h"
#include "screens/common/spectator.h"

enum {
    LINE = 20,
    CAPTION = 16,
    NAME_LINE = 28,
    HEADING_INSET = 7,
    ROUND_WIDTH = 58,
    ACTIVE_FACE = 62,
    FACE = 46,
    FACE_GAP = 8,
    FACE_BAR = 6,
    MARK = 26,
    CARD_FACE = 84,
    HP_BAR = 14,
    HP_WIDTH = 66,
    AC_WIDTH = 42,
    MOVE_WIDTH = 48,
    ATTACKS_WIDTH = 53,
    LOG_BUTTON = 28,
};

Widget *hud_portrait(Ui *ui, Box box, const Battle *battle, CreatureId who)
{
    const Creature *creature = &battle->creatures[who];
    const Figure figure = profile_figure(creature->profile, creature->set);
    return ui_portrait(ui, box, &figure, creature->side == SIDE_SECOND);
}

Widget *hud_card(const View *view, Ui *ui, Box box, CreatureId who)
{
    Widget *card = ui_choice(ui, WIDGET_SLOT, box, SPECTATOR_PICK, who, who == view->battle.active);
    card->name = ui_format(ui, "%s’s card", setup_name(view->battle.setup, who).text);
    card->focus_action = SPECTATOR_MARK;
    card->inspect_action = SPECTATOR_INSPECT;
    card->is_marked = who == view_pointed_creature(view);
    card->tooltip = plight_explain(&view->battle, who, ui);
    card->tooltip_avoids = camera_figure_box(&view->camera, view->battle.creatures[who].body);
    return card;
}

void hud_figure(Ui *ui, Box box, const char *caption, const char *number, const char *meaning)
{
    ui_label(ui, box_cut_top(&box, CAPTION, 0), STYLE(BOLD_12, MUTED, LEFT), "%s", caption);
    ui_label(ui, box, STYLE(NUMBER_20, PLAIN, LEFT), "%s", number)->tooltip = meaning;
}

void hud_describe_heading(const View *view, Ui *ui, Box box)
{
    const Battle *battle = &view->battle;
    ui_add(ui, WIDGET_PANEL, box);
    Box rest = box_inset(box, PANEL_PADDING + 2, HEADING_INSET);
    ui_label(ui, box_cut_top(&rest, LINE, 0), STYLE(TITLE_16, PLAIN, LEFT), "%s",
             battle->setup->map.name)
        ->may_cut = true;
    ui_label(ui, box_cut_top(&rest, CAPTION, 0), STYLE(BOLD_12, GOLD, LEFT), "%s",
             goal_text(battle).text)
        ->may_cut = true;
    ui_label(ui, rest, STYLE(TEXT_12, MUTED, LEFT),
             "Standing: " SPAN_PARTY "%d" SPAN_END " against " SPAN_FOE "%d",
             battle->standing[SIDE_FIRST],
             battle->standing[SIDE_SECOND] - battle->pacified[SIDE_SECOND]);
}

/* A mark on the face of one who has lost a turn or a spell, or is about to. */
static void mark_setback(const Battle *battle, Ui *ui, Widget *face, CreatureId who)
{
    const Setback setback = setback_of_creature(battle, who);
    if (setback.kind == SETBACK_NONE) {
        return;
    }
    const Box disc = {face->box.x + face->box.w + FACE_GAP / 2 - MARK,
                      face->box.y + face->box.h - MARK, MARK, MARK};
    face->tooltip =
        ui_format(ui, "%s\n%s", face->tooltip, phrase_setback(battle, who, setback).text);
    ui_badge(ui, disc, TONE_WARNING, NULL)->is_ghost = true;
    ui_icon(ui, box_inset(disc, 3, 3), setback_words(battle, who, setback).icon)->is_ghost = true;
}

static void describe_face(const View *view, Ui *ui, Box box, CreatureId who, bool has_acted)
{
    const Creature *creature = &view->battle.creatures[who];
    const bool is_active = who == view->battle.active;
    if (!is_active) {
        box = box_centred(box, FACE, FACE + FACE_BAR);
        ui_bar(ui, box_inset(box_cut_bottom(&box, FACE_BAR, 0), FACE_BAR, 0),
               side_tone(creature->side), creature->hp, creature->profile->max_hp);
    }
    const char *later =
        view->battle.round > 0 ? "Its turn is over for this round" : "Waits for round 1";
    Widget *face = hud_portrait(ui, box, &view->battle, who);
    face->action = SPECTATOR_FIND;
    face->inspect_action = SPECTATOR_INSPECT;
    face->argument = who;
    face->skips_focus = true;
    face->is_selected = is_active;
    face->is_dim = has_acted && view->battle.round > 0;
    face->is_marked = who == view_pointed_creature(view);
    face->tooltip =
        ui_format(ui, "%s  %d / %d hp\n%s", phrase_name(&view->battle, who).text, creature->hp,
                  creature->profile->max_hp,
                  has_acted ? later : ui_format(ui, "Initiative %d", creature->initiative));
    mark_setback(&view->battle, ui, face, who);
}

/* Those yet to act, in order; then, dimmed, those who have. */
void hud_describe_order(const View *view, Ui *ui, Box box)
{
    const Battle *battle = &view->battle;
    CreatureId order[CREATURES_MAX];
    const int waiting = battle_turn_order(battle, order);
    int count = waiting;
    int present = 0;
    for (int who = 0; who < battle->creature_count; who++) {
        present += !creature_is_absent(&battle->creatures[who]);
        if (creature_stands(&battle->creatures[who]) && battle->creatures[who].initiative <= 0) {
            order[count++] = (CreatureId)who;
        }
    }
    const int fixed = 2 * PANEL_PADDING + ROUND_WIDTH + FACE_GAP + ACTIVE_FACE - FACE + 1;
    const int places = int_min(present, (box.w - fixed) / (FACE + FACE_GAP));
    box = box_centred(box, fixed + places * (FACE + FACE_GAP), box.h);
    ui_add(ui, WIDGET_PANEL, box);

    Box rest = box_inset(box, PANEL_PADDING, 2);
    Box round = box_inset(box_cut_left(&rest, ROUND_WIDTH, 0), 0, PANEL_GAP);
    ui_label(ui, box_cut_top(&round, LINE, 0), STYLE(CAPITALS_12, MUTED, CENTRE), "Round");
    ui_label(ui, round, STYLE(NUMBER_24, PLAIN, CENTRE), "%s",
             battle->round > 0 ? ui_format(ui, "%d", battle->round) : "–");
    ui_add(ui, WIDGET_RULE, box_inset(box_cut_left(&rest, 1, FACE_GAP), 0, PANEL_PADDING));
    for (int i = 0; i < int_min(count, places); i++) {
        const Box place = box_cut_left(&rest, i == 0 ? ACTIVE_FACE : FACE, FACE_GAP);
        describe_face(view, ui, place, order[i], i >= waiting);
    }
}

static void describe_actor_figures(const View *view, Ui *ui, Box row)
{
    const Battle *battle = &view->battle;
    const CreatureId who = view->actor;
    const Creature *creature = &battle->creatures[who];
    const Profile *profile = creature->profile;
    const int set = view->overlay.has_set ? view->overlay.set : creature->set;
    const bool has_pool = profile->max_mana > 0 || profile->max_grace > 0;
    const int gap = has_pool ? 0 : 2 * PANEL_GAP;
    hud_figure(ui, box_cut_left(&row, AC_WIDTH, gap), "AC",
               ui_format(ui, "%d", creature_ac(battle, who, false)),
               "Armour class: the lower, the harder to hit.");
    hud_figure(ui, box_cut_left(&row, MOVE_WIDTH, gap), "Move",
               phrase_halves(battle->round > 0 ? creature_move_left(creature)
                                               : STRAIGHT_COST * profile->move)
                   .text,
               "Squares of movement left. A diagonal step costs one and a half.");
    hud_figure(
        ui, box_cut_left(&row, ATTACKS_WIDTH, 0), "Attacks",
        ui_format(ui, "%d", attacks_left(battle, who, set, 0) + attacks_left(battle, who, set, 1)),
        "Attacks left this round.");
    if (has_pool) {
        const bool prays = profile->max_grace > profile->max_mana;
        hud_figure(ui, row, prays ? "Grace" : "Mana",
                   ui_format(ui, "%d", prays ? creature->grace : creature->mana),
                   prays ? "Points left for prayers." : "Points left for spells.");
    }
}

void hud_describe_actor(const View *view, Ui *ui, Box box)
{
    ui_add(ui, WIDGET_PANEL, box);
    Box rest = box_inset(box, PANEL_PADDING - 2, PANEL_GAP + 2);
    if (view->actor == NONE) {
        ui_label(ui, rest, STYLE(TITLE_20, MUTED, CENTRE), "The sides draw up");
        return;
    }
    const Creature *creature = &view->battle.creatures[view->actor];
    const Profile *profile = creature->profile;
    Widget *face =
        hud_portrait(ui, box_cut_left(&rest, CARD_FACE, PANEL_GAP), &view->battle, view->actor);
    face->is_selected = face->skips_focus = true;
    face->action = face->inspect_action = SPECTATOR_INSPECT;
    face->argument = view->actor;
    face->name = "Inspect";
    face->tooltip = "Inspect its figures, weapons, conditions and spells.";

    const CreatureName name = setup_name(view->battle.setup, view->actor);
    Box heading = box_cut_top(&rest, NAME_LINE, 0);
    const int title_width = ui_text_width(ui, TYPE_TEXT_12, profile->title);
    if (ui_text_width(ui, TYPE_TITLE_20, name.text) + title_width + PANEL_GAP <= heading.w) {
        ui_label(ui, box_cut_right(&heading, title_width, 0), STYLE(TEXT_12, MUTED, RIGHT), "%s",
                 profile->title);
    }
    ui_label(ui, heading, STYLE(TITLE_20, PLAIN, LEFT), "%s", name.text)->may_cut = true;

    Box health = box_cut_top(&rest, LINE, 4);
    ui_label(ui, box_cut_right(&health, HP_WIDTH, 0), STYLE(BOLD_14, PLAIN, RIGHT), "%d / %d",
             creature->hp, profile->max_hp)
        ->may_cut = true;
    ui_bar(ui, box_centred(health, health.w, HP_BAR), side_tone(creature->side), creature->hp,
           profile->max_hp);
    describe_actor_figures(view, ui, rest);
}

static const char TIP[] =
    "Right click anything to inspect it.\nDrag to pan, and scroll to zoom.\nF1 lists the keys.";

/* As many of the latest lines as fit, each wrapped, and a tip until they crowd it out. */
void hud_describe_log(const View *view, Ui *ui, Box box)
{
    ui_add(ui, WIDGET_PANEL, box);
    Box rest = box_inset(box, PANEL_PADDING, PANEL_GAP);
    const Box tab = {box.x + box.w - 3 * LOG_BUTTON - PANEL_GAP, box.y - LOG_BUTTON + PANEL_GAP,
                     3 * LOG_BUTTON, LOG_BUTTON + 2};
    ui_button(ui, tab, "Log", 'l', SPECTATOR_LOG)->tooltip =
        "The whole log, with the sum of every roll.";

    for (int i = view->chronicle.count - 1; i >= 0 && rest.h >= LINE; i--) {
        const ChronicleLine *line = &view->chronicle.lines[i];
        const int height = ui_text_height(ui, TYPE_TEXT_14, line->text, rest.w);
        const TextStyle style =
            line->rank == LINE_HEADING ? STYLE(BOLD_14, GOLD, LEFT) : STYLE(TEXT_14, PLAIN, LEFT);
        Widget *label = ui_label(ui, box_cut_bottom(&rest, int_min(height, rest.h), 0), style, "%s",
                                 line->text);
        label->wraps = label->may_cut = true;
    }
    if (rest.h >= ui_text_height(ui, TYPE_TEXT_14, TIP, rest.w)) {
        ui_paragraph(ui, &rest, 0, STYLE(TEXT_14, MUTED, LEFT), TIP);
    }
}
