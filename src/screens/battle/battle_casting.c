/* Carries out what a person asks of the spell bar and the quick slots, and keeps the cursor on the
 * ranked aim until the person takes it elsewhere. */
#include "screens/battle/battle_state.h"

#include "view/framing.h"

static void point_at_aim(BattleScreen *screen, int place)
{
    Previewer *previewer = &screen->previewer;
    previewer->intent.is_ranked = true;
    previewer->intent.aim_place = place;
    previewer->intent.side_turns = 0;
    Casting casting = previewer_casting(previewer);
    casting.aim = previewer->aims.list[place];
    Area area;
    area_of(&previewer->battle, &casting, &area);
    Body subject = body_of_square(casting.aim.at);
    for (int i = 0; i < area.victim_count; i++) {
        subject = body_union(subject, previewer->battle.creatures[area.victims[i]].body);
    }
    camera_reveal(&screen->view.camera, subject, 0);
    view_point_at(&screen->view, casting.aim.at);
}

/* With no good aim there is no cursor, so that no key casts at a bad one unasked. */
void battle_screen_take_up(BattleScreen *screen, int ability)
{
    Previewer *previewer = &screen->previewer;
    previewer->intent.ability = ability;
    previewer->intent.skill = NONE;
    previewer->intent.is_using = false;
    previewer->intent.picked = (Aim){0};
    previewer->intent.is_ranked = false;
    previewer->aims.count = 0;
    screen->view.cursor.kind = CURSOR_HIDDEN;
    previewer->intent.side_turns = 0;
    if (previewer_aims_move(previewer)) {
        previewer_rank_move(previewer);
    } else if (ability != NONE) {
        aims_rank(&previewer->battle, ability, &previewer->aims);
    }
    if (previewer->aims.count > 0) {
        point_at_aim(screen, 0);
    }
}

bool battle_screen_next_aim(BattleScreen *screen, int direction)
{
    const Previewer *previewer = &screen->previewer;
    const Intent *intent = &previewer->intent;
    const int count = previewer->aims.count;
    if (intent->ability == NONE || count == 0 || intent->picked.target_count > 0) {
        return false;
    }
    point_at_aim(screen, intent->is_ranked ? (intent->aim_place + direction + count) % count : 0);
    return true;
}

/* A click with a mouse that has not moved is for the aim that is shown. A mouse that leaves the
 * field gives the ranked aim back, so that the bar's button can cast at it. */
void battle_screen_hold_aim(BattleScreen *screen, const Activation *activation)
{
    Intent *intent = &screen->previewer.intent;
    const Aims *aims = &screen->previewer.aims;
    if (intent->ability == NONE || aims->count == 0) {
        return;
    }
    const bool is_on_field = activation->action == SPECTATOR_FIELD;
    if (is_on_field && activation->gesture == GESTURE_LEAVE) {
        intent->is_ranked |=
            screen->view.cursor.kind == CURSOR_HIDDEN && intent->picked.target_count == 0;
    } else if (activation->action == SPECTATOR_FIND || activation->action == SPECTATOR_MARK ||
               activation->action == SPECTATOR_PICK ||
               (is_on_field && activation->gesture > GESTURE_INSPECT)) {
        intent->is_ranked = intent->is_browsing;
    }
    if (intent->is_ranked) {
        screen->view.cursor =
            (Cursor){CURSOR_KEYBOARD, .spot = spot_of_square(aims->list[intent->aim_place].at)};
    }
}

static void preview_focus(BattleScreen *screen)
{
    const SpellBar *bar = &screen->spell_bar;
    Previewer *previewer = &screen->previewer;
    const Choice *choice = bar->focus != NONE ? &bar->choices[bar->focus] : NULL;
    const bool is_allowed = choice != NULL && choice->refusal == ALLOWED;
    const int ability = is_allowed && bar->group != ABILITIES_SKILLS ? choice->index : NONE;
    if (ability == NONE || ability != previewer->intent.ability) {
        battle_screen_take_up(screen, ability);
    }
    if (is_allowed && bar->group == ABILITIES_SKILLS) {
        const Skill skill = previewer_creature(previewer)->profile->talents[choice->index].skill;
        previewer->intent.skill = skill_is_aimed(skill) ? (int)skill : NONE;
    }
}

static void open_bar(BattleScreen *screen, Game *game, AbilityGroup group)
{
    spell_bar_open(&screen->spell_bar, &screen->previewer, group,
                   group == ABILITIES_SPELLS ? screen->quick.last : NONE);
    screen->previewer.intent.is_browsing = true;
    screen->view.camera.raised = spell_bar_rise(&screen->spell_bar);
    /* The first preview must know what the bar leaves clear. */
    screen->view.cursor.kind = CURSOR_HIDDEN;
    framing_tick(&screen->view, game_bounds(game), false);
    screen_focus(game, BATTLE_BAR_SEARCH, 0);
}

void battle_screen_close_bar(BattleScreen *screen)
{
    screen->spell_bar.is_open = false;
    screen->previewer.intent.is_browsing = false;
    screen->view.camera.raised = 0;
}

static void pick(BattleScreen *screen, Game *game, int place)
{
    SpellBar *bar = &screen->spell_bar;
    const int index = bar->choices[place].index;
    if (bar->slot != NONE) {
        quick_slots_set(&screen->quick, game, &screen->previewer, bar->slot, index);
        bar->slot = NONE;
    } else if (bar->group == ABILITIES_SKILLS) {
        battle_screen_choose_skill(
            screen, game, previewer_creature(&screen->previewer)->profile->talents[index].skill);
    } else {
        battle_screen_choose_ability(screen, game, index);
    }
}

void battle_screen_use_bar(BattleScreen *screen, Game *game, const Activation *activation)
{
    SpellBar *bar = &screen->spell_bar;
    const int argument = activation->argument;
    switch (activation->action) {
    case BATTLE_BAR_OPEN:
        open_bar(screen, game, (AbilityGroup)argument);
        break;
    case BATTLE_BAR_SEARCH:
        spell_bar_search(bar, &screen->previewer, activation->text);
        break;
    case BATTLE_BAR_STEP:
        spell_bar_step(bar, (Direction)argument);
        break;
    case BATTLE_BAR_FOCUS:
        bar->focus = argument;
        break;
    case BATTLE_BAR_PICK:
        pick(screen, game, argument);
        break;
    case BATTLE_SET_SLOT:
        if (!bar->is_open) {
            open_bar(screen, game, ABILITIES_SPELLS);
        }
        bar->slot = argument == bar->slot ? NONE : argument;
        break;
    default:
        battle_screen_choose_ability(screen, game, screen->quick.slots[argument]);
    }
    if (bar->is_open) {
        preview_focus(screen);
    }
}
