/* Turns what a person asks for into commands. */
#include "screens/battle/battle_state.h"

#include "game/dialog.h"
#include "screens/battle/aim_wording.h"
#include "view/framing.h"

static void queue(BattleScreen *screen, Command command)
{
    screen->orders[screen->order_count++] = command;
    battle_screen_stand_down(screen);
}

/* The chosen weapon is taken up only now, so that trying each one costs nothing. */
static void queue_armed(BattleScreen *screen, Command command)
{
    const Previewer *previewer = &screen->previewer;
    if (previewer->intent.set != previewer_creature(previewer)->set) {
        queue(screen, (Command){.kind = COMMAND_SWITCH, .index = previewer->intent.set});
    }
    queue(screen, command);
}

static void insist(BattleScreen *screen, Game *game)
{
    Previewer *previewer = &screen->previewer;
    quick_slots_note_cast(&screen->quick, game, previewer, screen->doubted.index);
    if (previewer_aims_move(previewer)) {
        Command walk = previewer->preview.move;
        walk.step_count -= previewer->preview.run_steps;
        previewer->intent.set = previewer_casting(previewer).set;
        if (walk.step_count > 0) {
            queue(screen, walk);
        }
    }
    queue_armed(screen, screen->doubted);
}

/* NULL, or why it would do nothing. The aim of a spell yet to be begun is only a trial, so it is
 * enough that the best would do something; one on oneself that is under way was asked about then.
 */
static const char *doubt_about(const Previewer *previewer, Aim aim)
{
    const Battle *battle = &previewer->battle;
    Casting casting = previewer_casting(previewer);
    if (casting_shape(battle, &casting) == SHAPE_SELF &&
        previewer_creature(previewer)->casting != NONE) {
        return NULL;
    }
    casting.aim = aim;
    if (previewer_aims_move(previewer) && previewer->preview.kind == PREVIEW_CAST) {
        casting.from = previewer->preview.casting.from;
    }
    const bool lingers = formula_is_set(battle_spell(battle, casting.spell)->lingers);
    const char *doubt = casting_check_aim(battle, &casting) == ALLOWED
                            ? casting_futility(battle, &casting)
                            : (lingers ? NULL : "It has no good aim from here.");
    if (doubt != NULL && previewer_must_begin(previewer) && previewer->aims.count > 0) {
        casting.aim = previewer->aims.list[0];
        return casting_futility(battle, &casting);
    }
    return doubt;
}

static void queue_cast(BattleScreen *screen, Game *game, Aim aim)
{
    const Previewer *previewer = &screen->previewer;
    const int ability = previewer->intent.ability;
    screen->doubted = previewer_must_begin(previewer)
                          ? (Command){.kind = COMMAND_BEGIN_SPELL, .index = ability}
                          : (Command){.kind = COMMAND_CAST, .index = ability, .aim = aim};
    screen->doubt = doubt_about(previewer, aim);
    if (screen->doubt == NULL) {
        insist(screen, game);
    }
}

static void release(BattleScreen *screen, Game *game)
{
    const Previewer *previewer = &screen->previewer;
    Aim unaimed = previewer->intent.picked;
    unaimed.at = unaimed.target_count > 0 ? unaimed.at : square_at(NONE, NONE);
    const bool is_aimed =
        previewer->intent.picked.target_count == 0 && previewer->preview.kind == PREVIEW_CAST;
    queue_cast(screen, game, is_aimed ? previewer->preview.casting.aim : unaimed);
}

static void point_at_target(BattleScreen *screen, int direction, CreatureId after)
{
    const CreatureId target = previewer_next_target(&screen->previewer, after, direction);
    if (target != NONE) {
        const Body body = screen->previewer.battle.creatures[target].body;
        view_point_at(&screen->view,
                      body_nearest(body, previewer_creature(&screen->previewer)->body.at));
        screen->previewer.intent.side_turns = 0;
    }
}

static void leave_bar(BattleScreen *screen, Game *game)
{
    if (screen->spell_bar.is_open) {
        battle_screen_close_bar(screen);
        framing_tick(&screen->view, game_bounds(game), true);
    }
    screen_focus(game, SPECTATOR_FIELD, 0);
}

void battle_screen_choose_ability(BattleScreen *screen, Game *game, int ability)
{
    leave_bar(screen, game);
    battle_screen_take_up(screen, ability);
    const Casting casting = previewer_casting(&screen->previewer);
    if (casting_shape(&screen->previewer.battle, &casting) == SHAPE_SELF) {
        battle_screen_preview(screen);
        queue_cast(screen, game, (Aim){.at = casting.from});
    }
}

static void cancel(BattleScreen *screen, Game *game)
{
    const Cursor cursor = screen->view.cursor;
    const bool was_ranked = screen->previewer.intent.is_ranked;
    leave_bar(screen, game);
    battle_screen_take_up(screen, NONE);
    screen->view.cursor = was_ranked ? screen->view.cursor : cursor;
}

void battle_screen_await_orders(BattleScreen *screen, Game *game)
{
    Previewer *previewer = &screen->previewer;
    const Battle *battle = battle_screen_battle(screen);
    if (previewer->who != battle->active) {
        screen_focus(game, SPECTATOR_FIELD, 0);
    }
    framing_await_orders(&screen->view, previewer->who != battle->active ||
                                            previewer->battle.round != battle->round);
    previewer_begin(previewer, battle);
    quick_slots_begin(&screen->quick, game, previewer);
    screen->course = screen->followed = (Course){0};
    screen->is_waiting = true;
    screen->view.is_hurried = false;
    if (screen->uses_keyboard && screen->view.cursor.kind != CURSOR_POINTER) {
        view_point_at(&screen->view, previewer_creature(previewer)->body.at);
    }
    if (previewer->intent.ability != NONE) {
        battle_screen_choose_ability(screen, game, previewer->intent.ability);
    }
    if (screen->is_waiting) {
        battle_screen_preview(screen);
    }
}

void battle_screen_choose_skill(BattleScreen *screen, Game *game, Skill skill)
{
    leave_bar(screen, game);
    Feat feat;
    previewer_find_feat(&screen->previewer, skill, &feat);
    if (!skill_is_aimed(skill)) {
        queue_armed(screen, feat_command(feat));
        return;
    }
    screen->previewer.intent.skill = (int)skill;
    if (screen->view.cursor.kind != CURSOR_POINTER) {
        view_point_at(&screen->view, feat.at);
    }
}

static void swap_places(BattleScreen *screen, Game *game)
{
    const Command swap = {.kind = COMMAND_PLACE, .aim.at = spot_square(screen->view.cursor.spot)};
    if (screen->previewer.preview.kind == PREVIEW_ORDER &&
        screen->previewer.preview.target != NONE) {
        queue(screen, swap);
    } else {
        screen_refuse(game, "Point at another hero");
    }
}

/* Picking a target a second time drops it. The last that the spell can take casts it, as does
 * a ranked aim at several. */
static void pick_target(BattleScreen *screen, Game *game)
{
    Previewer *previewer = &screen->previewer;
    const Preview *preview = &previewer->preview;
    Aim *picked = &previewer->intent.picked;
    const bool is_whole = previewer->intent.is_ranked && preview->casting.aim.target_count > 1;
    if (previewer_must_begin(previewer) || is_whole ||
        preview->casting.aim.target_count >=
            casting_target_limit(&previewer->battle, &preview->casting)) {
        queue_cast(screen, game, preview->casting.aim);
    } else if (preview->casting.aim.target_count > picked->target_count) {
        *picked = preview->casting.aim;
        previewer->intent.is_ranked = false;
    } else {
        int kept = 0;
        for (int i = 0; i < picked->target_count; i++) {
            picked->targets[kept] = picked->targets[i];
            kept += picked->targets[i] != preview->target;
        }
        picked->target_count = kept;
    }
}

static void follow_plan(BattleScreen *screen, Game *game)
{
    const Previewer *previewer = &screen->previewer;
    const Preview *preview = &previewer->preview;
    if (preview->refusal != ALLOWED) {
        screen_refuse(game, refusal_text(preview->refusal));
    } else if (preview->kind == PREVIEW_ORDER) {
        queue(screen, preview->order);
    } else if (preview->kind == PREVIEW_CAST) {
        pick_target(screen, game);
    } else if (preview->kind == PREVIEW_NOTHING && previewer->intent.ability != NONE) {
        screen_refuse(game, "Point at a creature");
    } else if (preview->move.step_count > 0) {
        queue(screen, preview->move);
    }
    if (preview->refusal == ALLOWED && preview->kind == PREVIEW_USE && preview->is_in_reach) {
        queue(screen, preview->order);
    }
    if (preview->refusal == ALLOWED && preview->kind == PREVIEW_ATTACK &&
        preview->options[previewer->intent.set].is_in_reach) {
        queue_armed(screen, (Command){.kind = COMMAND_ATTACK, .index = preview->target});
    }
}

static void point_at_usable(BattleScreen *screen, Square after, int direction)
{
    view_point_at(&screen->view, previewer_next_usable(&screen->previewer, after, direction));
    screen->previewer.intent.side_turns = 0;
}

/* It begins with the thing at the cursor, if there is one. */
static void use(BattleScreen *screen, Game *game)
{
    Previewer *previewer = &screen->previewer;
    const Cursor *cursor = &screen->view.cursor;
    if (previewer->intent.is_using) {
        follow_plan(screen, game);
        return;
    }
    previewer->intent.is_using = true;
    screen_focus(game, SPECTATOR_FIELD, 0);
    if (cursor->kind == CURSOR_HIDDEN ||
        !square_is_usable(&previewer->battle, spot_square(cursor->spot))) {
        point_at_usable(screen, square_at(NONE, NONE), 0);
    }
}

/* A card gives an order only where a creature is wanted: it never starts a walk or a blow. */
static void pick_by_card(BattleScreen *screen, Game *game)
{
    const Previewer *previewer = &screen->previewer;
    if (!screen->view.cursor.is_pinned || screen->click_came_early || screen->spell_bar.is_open) {
        return;
    }
    battle_screen_preview(screen);
    if (previewer->intent.ability != NONE || previewer->intent.skill != NONE ||
        battle_is_deploying(&previewer->battle)) {
        follow_plan(screen, game);
    }
}

/* A step into a foe is a blow at it, and one into a door, a lever or a chest uses it. */
static void step(BattleScreen *screen, Game *game, Direction direction)
{
    const Previewer *previewer = &screen->previewer;
    const Creature *mover = previewer_creature(previewer);
    Command command = {.kind = COMMAND_MOVE, .step_count = 1, .steps = {(uint8_t)direction}};
    const Body there = body_moved(mover->body, square_step(mover->body.at, direction));
    FOR_EACH_SQUARE (square, there) {
        const CreatureId occupant = battle_occupant(&previewer->battle, square);
        if (occupant != NONE && previewer->battle.creatures[occupant].side != mover->side) {
            command = (Command){.kind = COMMAND_ATTACK, .index = occupant};
        } else if (command.kind == COMMAND_MOVE && square_is_usable(&previewer->battle, square) &&
                   !ground_is_passable(battle_ground(&previewer->battle), square)) {
            command = use_command(square);
        }
    }
    const Refusal refusal = previewer_check(previewer, &command);
    if (refusal != ALLOWED) {
        screen_refuse(game, refusal_text(refusal));
    } else {
        (command.kind == COMMAND_ATTACK ? queue_armed : queue)(screen, command);
    }
}

int battle_screen_find_set(const BattleScreen *screen, bool shoots)
{
    const Previewer *previewer = &screen->previewer;
    const Creature *creature = previewer_creature(previewer);
    const int count = creature->profile->set_count;
    for (int i = -1; i < count; i++) {
        const int index = i < 0 ? previewer->intent.set : i;
        const WeaponSet *set = &creature->profile->sets[index];
        if (weapon_set_is_at_hand(creature, index) && (shoots ? set->range > 1 : set->is_melee)) {
            return index;
        }
    }
    return NONE;
}

static void take_aim(BattleScreen *screen, bool shoots)
{
    screen->previewer.intent.set = battle_screen_find_set(screen, shoots);
    screen->previewer.intent.throws = shoots;
    if (screen->previewer.preview.kind != PREVIEW_ATTACK) {
        point_at_target(screen, 1, NONE);
    }
}

static void ask(Game *game, CommandKind kind)
{
    static const Question QUESTIONS[COMMAND_KIND_COUNT] = {
        [COMMAND_END_TURN] = {"Give up the spell?", "It has been paid for, and the turn will end.",
                              "Give up", BATTLE_COMMAND, COMMAND_END_TURN},
        [COMMAND_ESCAPE] = {"Leave the field?", "One who gets away takes no further part.",
                            "Escape", BATTLE_COMMAND, COMMAND_ESCAPE},
    };
    dialog_confirm(game, QUESTIONS[kind]);
}

static void undo(BattleScreen *screen)
{
    recorder_undo(screen->recorder);
    view_seek(&screen->view, screen->view.replay->event_count);
    battle_screen_stand_down(screen);
}

static void change_intent(BattleScreen *screen, const Activation *activation)
{
    Intent *intent = &screen->previewer.intent;
    switch (activation->action) {
    case BATTLE_ARM:
        intent->set = activation->argument;
        intent->throws = false;
        if (battle_is_deploying(&screen->previewer.battle) &&
            intent->set != previewer_creature(&screen->previewer)->set) {
            queue(screen, (Command){.kind = COMMAND_SWITCH, .index = intent->set});
        }
        break;
    case BATTLE_MELEE:
    case BATTLE_SHOOT:
        take_aim(screen, activation->action == BATTLE_SHOOT);
        break;
    case BATTLE_NEXT_TARGET:
        if (intent->is_using) {
            point_at_usable(screen, spot_square(screen->view.cursor.spot), activation->argument);
            break;
        }
        if (battle_screen_next_aim(screen, activation->argument) || intent->is_browsing) {
            break;
        }
        point_at_target(screen, activation->argument,
                        (CreatureId)(screen->previewer.preview.target != NONE
                                         ? screen->previewer.preview.target
                                         : view_pointed_creature(&screen->view)));
        break;
    case BATTLE_NEXT_SIDE:
        intent->side_turns++;
        break;
    default:
        break;
    }
}

/* Takes Back or a press on the field for a no, and returns whether it was either. A spell that
 * has no aim to change is then put down. */
static bool withdraw(BattleScreen *screen, Game *game, const Activation *activation)
{
    const bool is_press =
        activation->action == SPECTATOR_FIELD && activation->gesture == GESTURE_PRESS;
    if (!is_press && activation->action != BATTLE_CANCEL) {
        return false;
    }
    screen->doubt = NULL;
    const Casting casting = previewer_casting(&screen->previewer);
    if (casting_shape(&screen->previewer.battle, &casting) == SHAPE_SELF) {
        cancel(screen, game);
    }
    battle_screen_preview(screen);
    return true;
}

void battle_screen_give_order(BattleScreen *screen, Game *game, const Activation *activation)
{
    if (battle_screen_heed_advice(screen, game, activation)) {
        return;
    }
    battle_screen_hold_aim(screen, activation);
    if (screen->doubt != NULL && withdraw(screen, game, activation)) {
        return;
    }
    switch (activation->action) {
    case SPECTATOR_FIELD:
        if (activation->gesture == GESTURE_PRESS && screen->spell_bar.is_open) {
            cancel(screen, game);
        } else if (activation->gesture == GESTURE_PRESS && !screen->click_came_early) {
            battle_screen_preview(screen);
            follow_plan(screen, game);
        }
        break;
    case SPECTATOR_PICK:
        pick_by_card(screen, game);
        break;
    case BATTLE_AUTO_ONE:
        screen->is_automatic[screen->previewer.who] = true;
        battle_screen_stand_down(screen);
        break;
    case BATTLE_BAR_OPEN:
    case BATTLE_BAR_SEARCH:
    case BATTLE_BAR_STEP:
    case BATTLE_BAR_FOCUS:
    case BATTLE_BAR_PICK:
    case BATTLE_SET_SLOT:
    case BATTLE_QUICK_SLOT:
        battle_screen_use_bar(screen, game, activation);
        break;
    case BATTLE_CANCEL:
        cancel(screen, game);
        break;
    case BATTLE_SWAP:
        swap_places(screen, game);
        break;
    case BATTLE_RELEASE:
        release(screen, game);
        break;
    case BATTLE_INSIST:
        insist(screen, game);
        break;
    case BATTLE_COMMAND:
        (activation->argument == COMMAND_DELAY ? queue : queue_armed)(
            screen, (Command){.kind = (CommandKind)activation->argument});
        break;
    case BATTLE_ASK:
        ask(game, (CommandKind)activation->argument);
        break;
    case BATTLE_STEP:
        step(screen, game, (Direction)activation->argument);
        break;
    case BATTLE_USE:
        use(screen, game);
        break;
    case BATTLE_UNDO:
        undo(screen);
        break;
    default:
        change_intent(screen, activation);
    }
    if (screen->is_waiting) {
        battle_screen_preview(screen);
    }
}
