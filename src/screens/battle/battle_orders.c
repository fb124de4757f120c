/* Turns what a person asks for into commands. */
#include "screens/battle/bout.h"

#include "game/dialog.h"
#include "screens/battle/ability_list.h"
#include "screens/battle/skill_list.h"

static void queue(Bout *bout, Command command)
{
    bout->orders[bout->order_count++] = command;
    bout_stand_down(bout);
}

/* The chosen weapon is taken up only now, so that trying each one costs nothing. */
static void queue_armed(Bout *bout, Command command)
{
    const Planner *planner = &bout->planner;
    if (planner->intent.set != planner_creature(planner)->set) {
        queue(bout, (Command){.kind = COMMAND_SWITCH, .index = planner->intent.set});
    }
    queue(bout, command);
}

static void queue_cast(Bout *bout, Aim aim)
{
    const int ability = bout->planner.intent.ability;
    queue_armed(bout, planner_must_begin(&bout->planner)
                          ? (Command){.kind = COMMAND_BEGIN_SPELL, .index = ability}
                          : (Command){.kind = COMMAND_CAST, .index = ability, .aim = aim});
}

static void point_at_target(Bout *bout, int direction, CreatureId after)
{
    const CreatureId target = planner_next_target(&bout->planner, after, direction);
    if (target != NONE) {
        const Body body = bout->planner.battle.creatures[target].body;
        view_point_at(&bout->view, body_nearest(body, planner_creature(&bout->planner)->body.at));
        bout->planner.intent.side_turns = 0;
    }
}

/* What needs no aim is cast at once. */
static void begin_aiming(Bout *bout)
{
    const Casting casting = planner_casting(&bout->planner);
    if (casting_shape(&bout->planner.battle, &casting) == SHAPE_SELF) {
        queue_cast(bout, (Aim){.at = casting.from});
    } else if (bout->view.cursor.kind != CURSOR_POINTER) {
        point_at_target(bout, 1, NONE);
    }
}

void bout_await_orders(Bout *bout, Game *game)
{
    Planner *planner = &bout->planner;
    const Battle *battle = bout_battle(bout);
    if (planner->who != battle->active) {
        screen_focus(game, SPECTATOR_FIELD, 0);
    }
    planner_begin(planner, battle);
    bout->is_waiting = true;
    bout->view.is_hurried = false;
    if (bout->uses_keyboard && bout->view.cursor.kind != CURSOR_POINTER) {
        view_point_at(&bout->view, planner_creature(planner)->body.at);
    }
    if (planner->intent.ability != NONE) {
        begin_aiming(bout);
    }
    if (bout->is_waiting) {
        bout_replan(bout);
    }
}

/* What needs no aim is done at once. */
static void choose_skill(Bout *bout, Skill skill)
{
    Feat feat;
    planner_find_feat(&bout->planner, skill, &feat);
    if (!skill_is_aimed(skill)) {
        queue_armed(bout, feat_command(feat));
        return;
    }
    bout->planner.intent.skill = (int)skill;
    if (bout->view.cursor.kind != CURSOR_POINTER) {
        view_point_at(&bout->view, feat.at);
    }
}

static void swap_places(Bout *bout, Game *game)
{
    const Command swap = {.kind = COMMAND_PLACE, .aim.at = spot_square(bout->view.cursor.spot)};
    if (bout->planner.plan.kind == PLAN_ORDER && bout->planner.plan.target != NONE) {
        queue(bout, swap);
    } else {
        screen_refuse(game, "Point at another hero");
    }
}

/* Picking a target a second time drops it. The last that the spell can take casts it. */
static void pick_target(Bout *bout)
{
    Planner *planner = &bout->planner;
    const Plan *plan = &planner->plan;
    Aim *picked = &planner->intent.picked;
    if (planner_must_begin(planner) ||
        plan->casting.aim.target_count >= casting_target_limit(&planner->battle, &plan->casting)) {
        queue_cast(bout, plan->casting.aim);
    } else if (plan->casting.aim.target_count > picked->target_count) {
        *picked = plan->casting.aim;
    } else {
        int kept = 0;
        for (int i = 0; i < picked->target_count; i++) {
            picked->targets[kept] = picked->targets[i];
            kept += picked->targets[i] != plan->target;
        }
        picked->target_count = kept;
    }
}

static void follow_plan(Bout *bout, Game *game)
{
    const Planner *planner = &bout->planner;
    const Plan *plan = &planner->plan;
    if (plan->refusal != ALLOWED) {
        screen_refuse(game, refusal_text(plan->refusal));
    } else if (plan->kind == PLAN_ORDER) {
        queue(bout, plan->order);
    } else if (plan->kind == PLAN_CAST) {
        pick_target(bout);
    } else if (plan->kind == PLAN_NOTHING && planner->intent.ability != NONE) {
        screen_refuse(game, "Point at a creature");
    } else if (plan->move.step_count > 0) {
        queue(bout, plan->move);
    }
    if (plan->refusal == ALLOWED && plan->kind == PLAN_ATTACK &&
        plan->options[planner->intent.set].is_in_reach) {
        queue_armed(bout, (Command){.kind = COMMAND_ATTACK, .index = plan->target});
    }
}

/* A step into a foe is a blow at it. */
static void step(Bout *bout, Game *game, Direction direction)
{
    const Planner *planner = &bout->planner;
    const Creature *mover = planner_creature(planner);
    Command command = {.kind = COMMAND_MOVE, .step_count = 1, .steps = {(uint8_t)direction}};
    const Body there = body_moved(mover->body, square_step(mover->body.at, direction));
    FOR_EACH_SQUARE (square, there) {
        const CreatureId occupant = battle_occupant(&planner->battle, square);
        if (occupant != NONE && planner->battle.creatures[occupant].side != mover->side) {
            command = (Command){.kind = COMMAND_ATTACK, .index = occupant};
        }
    }
    const Refusal refusal = planner_check(planner, &command);
    if (refusal != ALLOWED) {
        screen_refuse(game, refusal_text(refusal));
    } else {
        (command.kind == COMMAND_ATTACK ? queue_armed : queue)(bout, command);
    }
}

int bout_find_set(const Bout *bout, bool shoots)
{
    const Planner *planner = &bout->planner;
    const Creature *creature = planner_creature(planner);
    const int count = creature->profile->set_count;
    for (int i = -1; i < count; i++) {
        const int index = i < 0 ? planner->intent.set : i;
        const WeaponSet *set = &creature->profile->sets[index];
        if (weapon_set_is_at_hand(creature, index) && (shoots ? set->range > 1 : set->is_melee)) {
            return index;
        }
    }
    return NONE;
}

static void take_aim(Bout *bout, bool shoots)
{
    bout->planner.intent.set = bout_find_set(bout, shoots);
    bout->planner.intent.throws = shoots;
    if (bout->planner.plan.kind != PLAN_ATTACK) {
        point_at_target(bout, 1, NONE);
    }
}

static void ask(Game *game, CommandKind kind)
{
    static const Question QUESTIONS[COMMAND_KIND_COUNT] = {
        [COMMAND_END_TURN] = {"Give up the spell?", "It has been paid for, and the turn will end.",
                              "Give up", BOUT_COMMAND, COMMAND_END_TURN},
        [COMMAND_ESCAPE] = {"Leave the field?", "One who gets away takes no further part.",
                            "Escape", BOUT_COMMAND, COMMAND_ESCAPE},
    };
    dialog_confirm(game, QUESTIONS[kind]);
}

static void undo(Bout *bout)
{
    recorder_undo(bout->recorder);
    view_seek(&bout->view, bout->view.replay->event_count);
    bout_stand_down(bout);
}

static void change_intent(Bout *bout, const Trigger *trigger)
{
    Intent *intent = &bout->planner.intent;
    switch (trigger->action) {
    case BOUT_ARM:
        intent->set = trigger->argument;
        intent->throws = false;
        if (battle_is_deploying(&bout->planner.battle) &&
            intent->set != planner_creature(&bout->planner)->set) {
            queue(bout, (Command){.kind = COMMAND_SWITCH, .index = intent->set});
        }
        break;
    case BOUT_MELEE:
    case BOUT_SHOOT:
        take_aim(bout, trigger->action == BOUT_SHOOT);
        break;
    case BOUT_CANCEL:
        intent->ability = NONE;
        intent->skill = NONE;
        intent->picked = (Aim){0};
        break;
    case BOUT_NEXT_TARGET:
        point_at_target(bout, trigger->argument,
                        (CreatureId)(bout->planner.plan.target != NONE
                                         ? bout->planner.plan.target
                                         : view_pointed_creature(&bout->view)));
        break;
    case BOUT_NEXT_SIDE:
        intent->side_turns++;
        break;
    default:
        break;
    }
}

void bout_give_order(Bout *bout, Game *game, const Trigger *trigger)
{
    switch (trigger->action) {
    case SPECTATOR_FIELD:
        if (trigger->gesture == GESTURE_PRESS && !bout->click_came_early) {
            bout_replan(bout);
            follow_plan(bout, game);
        }
        break;
    case BOUT_AUTO_ONE:
        bout->is_automatic[bout->planner.who] = true;
        bout_stand_down(bout);
        break;
    case BOUT_LIST:
        ability_list_open(game, &bout->planner.battle, (AbilityShelf)trigger->argument,
                          BOUT_ABILITY);
        break;
    case BOUT_ABILITY:
        bout->planner.intent.ability = trigger->argument;
        begin_aiming(bout);
        screen_focus(game, SPECTATOR_FIELD, 0);
        break;
    case BOUT_SKILLS:
        skill_list_open(game, &bout->planner, BOUT_SKILL);
        break;
    case BOUT_SKILL:
        choose_skill(bout, (Skill)trigger->argument);
        screen_focus(game, SPECTATOR_FIELD, 0);
        break;
    case BOUT_SWAP:
        swap_places(bout, game);
        break;
    case BOUT_RELEASE:
        queue_cast(bout, bout->planner.intent.picked);
        break;
    case BOUT_COMMAND:
        (trigger->argument == COMMAND_DELAY ? queue : queue_armed)(
            bout, (Command){.kind = (CommandKind)trigger->argument});
        break;
    case BOUT_ASK:
        ask(game, (CommandKind)trigger->argument);
        break;
    case BOUT_STEP:
        step(bout, game, (Direction)trigger->argument);
        break;
    case BOUT_UNDO:
        undo(bout);
        break;
    default:
        change_intent(bout, trigger);
    }
    if (bout->is_waiting) {
        bout_replan(bout);
    }
}
