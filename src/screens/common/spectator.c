#include "screens/common/spectator.h"

#include "game/preferences.h"
#include "game/sound.h"
#include "rules/movement.h"
#include "screens/common/card.h"
#include "screens/common/danger_panel.h"
#include "screens/common/goal_strip.h"
#include "screens/common/ground_inspector.h"
#include "screens/common/ground_words.h"
#include "screens/common/hud.h"
#include "screens/common/inspector.h"
#include "screens/common/leader_panel.h"
#include "screens/common/log_screen.h"
#include "screens/common/markers.h"
#include "screens/common/omen_words.h"
#include "screens/common/party_panel.h"
#include "screens/common/phrases.h"
#include "screens/common/speech_card.h"
#include "view/framing.h"
#include "view/soundtrack.h"

enum {
    MARGIN = 10,
    TOP_HEIGHT = 66,
    HEADING_WIDTH = 250,
    CORNER_HEIGHT = 40,
    NOOK_HEIGHT = 32, /* under the corner's buttons */
    ORDER_WIDTH_MAX = 900,
    BOTTOM_HEIGHT = 116,
    CARD_WIDTH = 300,
    BAR_WIDTH = 620,
    BAR_HEIGHT = 96,
    LOG_WIDTH_MAX = 520,
    NOTE_SIZE = 1024,
};

static const float FIND_MARGIN = 3;
static const Spot NOWHERE = {-1, -1};

static void describe_keys(const View *view, Ui *ui)
{
    ui_key_help(ui, "Arrows", "Move the cursor");
    ui_key_help(ui, "I", "Inspect what is at the cursor");
    ui_shortcut(ui, '+', "Zoom in", SPECTATOR_ZOOM, 1);
    ui_shortcut(ui, '-', "Zoom out", SPECTATOR_ZOOM, -1);
    ui_shortcut(ui, 's', "Next speed", SPECTATOR_TEMPO, (int)(view->tempo + 1) % TEMPO_COUNT);
    if (view->actor != NONE) {
        ui_shortcut(ui, 'c', "Find whose turn it is", SPECTATOR_FIND, view->actor);
    }
}

void spectator_describe_field(const View *view, Ui *ui)
{
    Widget *field = ui_canvas(ui, ui_bounds(ui), view, SPECTATOR_FIELD);
    field->name = "Field";
    field->is_default = true;
    describe_keys(view, ui);
    markers_describe(view, ui);
    goal_strip_describe(view, ui);
}

Box spectator_describe_top(const View *view, Ui *ui)
{
    spectator_describe_field(view, ui);
    Box rest = box_inset(ui_bounds(ui), MARGIN, MARGIN);
    Box top = box_cut_top(&rest, TOP_HEIGHT, 0);
    Box corner = box_cut_right(&top, HEADING_WIDTH, PANEL_GAP);
    const Box column = {rest.x, rest.y + PANEL_GAP / 2, PARTY_PANEL_WIDTH,
                        rest.h - BOTTOM_HEIGHT - CORNER_HEIGHT - PANEL_GAP / 2};
    party_panel_describe(view, ui, column);
    leader_panel_describe(
        view, ui, (Box){corner.x, corner.y + CORNER_HEIGHT + 2, corner.w, NOOK_HEIGHT}, &top);
    hud_describe_heading(view, ui, box_cut_left(&top, HEADING_WIDTH, PANEL_GAP));
    hud_describe_order(view, ui, box_centred(top, int_min(top.w, ORDER_WIDTH_MAX), top.h));
    return box_cut_top(&corner, CORNER_HEIGHT, 0);
}

Vacancies spectator_describe(const View *view, Ui *ui)
{
    const Box corner = spectator_describe_top(view, ui);
    Box rest = box_inset(ui_bounds(ui), MARGIN, MARGIN);
    Box bottom = box_cut_bottom(&rest, BOTTOM_HEIGHT, 0);
    const Box card = box_cut_left(&bottom, CARD_WIDTH, PANEL_GAP);
    hud_describe_actor(view, ui, card);
    const int log_width = int_min(LOG_WIDTH_MAX, bottom.w - BAR_WIDTH - PANEL_GAP);
    const Box log = box_cut_right(&bottom, log_width, PANEL_GAP);
    hud_describe_log(view, ui, log);
    danger_panel_describe(view, ui, log, SPECTATOR_DANGER);
    return (Vacancies){corner,
                       box_centred(box_cut_bottom(&bottom, BAR_HEIGHT, 0), BAR_WIDTH, BAR_HEIGHT),
                       (Box){card.x, card.y - CORNER_HEIGHT, card.w, CORNER_HEIGHT - 2},
                       danger_panel_next_tab(log)};
}

static void describe_pointed_ground(const View *view, Ui *ui)
{
    const Body square = body_of_square(spot_square(view->cursor.spot));
    const int trap = found_trap_under(&view->battle, square);
    if (trap != NONE && view->cursor.kind != CURSOR_HIDDEN) {
        card_note(ui, view, square, TONE_WARNING,
                  map_trap_kind(&view->battle.setup->map, trap)->name);
        return;
    }
    const Ground ground = battle_ground(&view->battle);
    if (view->cursor.kind != CURSOR_HIDDEN && map_contains(ground.map, square.at) &&
        terrain_is_notable(ground_terrain(ground, square.at))) {
        char text[NOTE_SIZE];
        text_format(text, sizeof text, SPAN_BOLD "%s" SPAN_END,
                    ground_terrain(ground, square.at)->name);
        ground_tell_square(&view->battle, square.at, text, sizeof text);
        card_note(ui, view, square, TONE_PLAIN, text);
    }
}

static void describe_pointed_creature(const View *view, Ui *ui)
{
    const CreatureId who = view_pointed_creature(view);
    if (who == NONE) {
        describe_pointed_ground(view, ui);
    }
    if (who == NONE || who == view->actor) {
        return;
    }
    const Creature *creature = &view->battle.creatures[who];
    char text[NOTE_SIZE];
    text_format(text, sizeof text, "%s  %d / %d hp", phrase_name(&view->battle, who).text,
                creature->hp, creature->profile->max_hp);
    if (!creature_stands(creature)) {
        text_append(text, sizeof text, "\n" SPAN_BAD "%s" SPAN_END, status_name(creature->status));
    }
    for (int i = 0; i < creature->condition_count; i++) {
        if (!creature->conditions[i].is_innate) {
            text_append(text, sizeof text, "\n%s",
                        battle_affect(&view->battle, creature->conditions[i].affect)->name);
        }
    }
    if (creature_stands(creature)) {
        ground_tell_fate(&view->battle, who, creature->body.at, text, sizeof text);
    }
    card_note(ui, view, creature->body, side_tone(creature->side), text);
}

void spectator_describe_pointed_omens(const View *view, Ui *ui)
{
    const Square square = spot_square(view->cursor.spot);
    const TriggerSet triggers = omens_at(&view->omens, &view->battle.setup->map, square);
    if (triggers != 0 && view->cursor.kind != CURSOR_HIDDEN) {
        card_note(ui, view, body_of_square(square), TONE_WARNING,
                  omen_words_full(ui, &view->battle, triggers));
    }
}

void spectator_describe_pointed(const View *view, Ui *ui)
{
    if (view_is_speaking(view)) {
        speech_card_describe(view, ui);
        return;
    }
    describe_pointed_creature(view, ui);
    spectator_describe_pointed_omens(view, ui);
}

void spectator_describe_tempos(const View *view, Ui *ui, Box box, int rows)
{
    const int columns = TEMPO_COUNT / rows;
    for (Tempo tempo = TEMPO_SLOW; tempo < TEMPO_COUNT; tempo++) {
        const Box row = box_row(box, (int)tempo / columns, rows, 2);
        Widget *button =
            ui_choice(ui, WIDGET_BUTTON, box_column(row, (int)tempo % columns, columns, 2),
                      SPECTATOR_TEMPO, (int)tempo, tempo == view->tempo);
        button->label = tempo_name(tempo);
        button->tooltip = tempo_meaning(tempo);
        button->style.type = TYPE_BOLD_12;
    }
}

static void step_cursor(View *view, Point delta)
{
    Square from = spot_square(view->cursor.spot);
    if (view->cursor.kind != CURSOR_KEYBOARD) {
        from = view->battle.creatures[int_max(0, view->actor)].body.at;
    }
    view_point_at(view, square_at(from.x + delta.x, from.y + delta.y));
}

static void inspect_pointed(const View *view, Game *game, bool by_keyboard)
{
    CreatureId who = view_pointed_creature(view);
    if (who == NONE && view->cursor.kind != CURSOR_HIDDEN &&
        ground_inspector_open(game, &view->battle, spot_square(view->cursor.spot))) {
        return;
    }
    if (who == NONE && by_keyboard) {
        who = view->actor;
    }
    if (who != NONE) {
        inspector_open(game, &view->battle, who);
    }
}

static void act_on_field(View *view, Game *game, const Activation *activation)
{
    if (activation->gesture == GESTURE_DRAG) {
        camera_pan(&view->camera, activation->delta);
    } else if (activation->gesture == GESTURE_WHEEL) {
        camera_zoom(&view->camera, activation->value, activation->point);
    } else if (activation->gesture == GESTURE_ARROW) {
        step_cursor(view, activation->delta);
    }
    if (activation->gesture == GESTURE_LEAVE) {
        view->cursor.kind = view->cursor.kind == CURSOR_POINTER ? CURSOR_HIDDEN : view->cursor.kind;
    } else if (!activation->by_keyboard) {
        view->cursor = (Cursor){.kind = CURSOR_POINTER,
                                .point = activation->point,
                                .spot = camera_spot_at(&view->camera, activation->point)};
    }
    if (activation->gesture == GESTURE_INSPECT) {
        inspect_pointed(view, game, activation->by_keyboard);
    }
}

/* An actor who is in view stays so. */
static void zoom(View *view, int steps)
{
    Camera *camera = &view->camera;
    const Body actor = view->battle.creatures[int_max(0, view->actor)].body;
    const bool sees_actor = camera_sees(camera, actor);
    camera_zoom(camera, steps, box_centre(camera->clear));
    if (sees_actor) {
        camera_reveal(camera, actor, FIND_MARGIN);
        camera_cut(camera);
    }
    if (view->cursor.kind == CURSOR_KEYBOARD) {
        view_point_at(view, spot_square(view->cursor.spot));
    }
}

bool spectator_tick_field(View *view, Game *game, int limit)
{
    view->camera.lowered = goal_strip_depth(view->battle.setup);
    view->tempo = game_settings(game)->tempo;
    view->animation.is_calm = game_settings(game)->reduces_motion;
    const int before = view->clock;
    const bool is_moving = view_tick(view, limit, game_bounds(game));
    soundtrack_play(view, game, before);
    if (view_is_speaking(view) && view->speech.ticks == 1) {
        sound_play(game, SOUND_SPEECH);
    }
    const int omen = int_max(screen_pointed(game, SPECTATOR_FIND_OMEN),
                             screen_pointed(game, SPECTATOR_FIND_UNSEEN_OMEN));
    view->pointed_omen = omen != NONE ? trigger_bit(omen) : 0;
    return danger_panel_tick(view, game, limit) || is_moving;
}

/* One who has left the field has no square to point at. */
static bool pin_cursor(View *view, CreatureId who)
{
    const Creature *creature = &view->battle.creatures[who];
    const bool is_there = creature_stands(creature) || creature_lies_on_field(creature);
    view->cursor = (Cursor){.kind = is_there ? CURSOR_KEYBOARD : CURSOR_HIDDEN,
                            .spot = spot_of_square(creature->body.at),
                            .is_pinned = is_there,
                            .who = who};
    return is_there;
}

static void pick(View *view, Game *game, CreatureId who)
{
    if (pin_cursor(view, who)) {
        camera_reveal(&view->camera, view->battle.creatures[who].body, FIND_MARGIN);
    }
    screen_focus(game, SPECTATOR_FIELD, 0);
}

static void find_omen(View *view, Game *game, int trigger)
{
    if (omen_has_site(&view->omens, trigger)) {
        camera_reveal(&view->camera, view->omens.sites[trigger], FIND_MARGIN);
        view_point_at(view, omen_square(&view->omens, &view->battle.setup->map, trigger));
        screen_focus(game, SPECTATOR_FIELD, 0);
    }
}

/* Only the pointer's coming and going count, so the keys still work while it rests on a card. */
static void follow_cards(View *view, Game *game)
{
    const int pointed = screen_pointed(game, SPECTATOR_PICK);
    const bool has_changed = pointed + 1 != view->pointed_card;
    view->pointed_card = pointed + 1;
    if (has_changed && pointed != NONE) {
        pin_cursor(view, (CreatureId)pointed);
    } else if (has_changed && view->cursor.is_pinned) {
        view->cursor = (Cursor){.kind = CURSOR_HIDDEN, .spot = NOWHERE};
    } else if (view->cursor.is_pinned && view->cursor.kind != CURSOR_HIDDEN) {
        pin_cursor(view, view->cursor.who);
    }
}

bool spectator_tick(View *view, Game *game, int limit)
{
    view->camera.indent = party_panel_indent(&view->battle);
    follow_cards(view, game);
    return spectator_tick_field(view, game, limit);
}

void spectator_act(View *view, Game *game, const Activation *activation)
{
    switch (activation->action) {
    case SPECTATOR_FIELD:
        act_on_field(view, game, activation);
        break;
    case SPECTATOR_FIND:
    case SPECTATOR_FIND_UNSEEN:
        camera_reveal(&view->camera, view->battle.creatures[activation->argument].body,
                      FIND_MARGIN);
        view_point_at(view, view->battle.creatures[activation->argument].body.at);
        break;
    case SPECTATOR_MARK:
        pin_cursor(view, (CreatureId)activation->argument);
        break;
    case SPECTATOR_PICK:
        pick(view, game, (CreatureId)activation->argument);
        break;
    case SPECTATOR_FIND_OMEN:
    case SPECTATOR_FIND_UNSEEN_OMEN:
        find_omen(view, game, activation->argument);
        break;
    case SPECTATOR_GO_ON:
        view_end_speech(view);
        break;
    case SPECTATOR_WHOLE_FIGHT:
        framing_cut(view);
        break;
    case SPECTATOR_INSPECT:
        inspector_open(game, &view->battle, (CreatureId)activation->argument);
        break;
    case SPECTATOR_ZOOM:
        zoom(view, activation->argument);
        break;
    case SPECTATOR_DANGER:
        view->warnings.shows_all = !view->warnings.shows_all;
        break;
    case SPECTATOR_LOG:
        log_screen_open(game, view, ACTION_NONE);
        break;
    case SPECTATOR_TEMPO:
        view->tempo = (Tempo)activation->argument;
        preferences_set_tempo(game, view->tempo);
        if (activation->by_keyboard) {
            screen_notice(game, "Speed: %s", tempo_name(view->tempo));
        }
        break;
    default:
        break;
    }
}
