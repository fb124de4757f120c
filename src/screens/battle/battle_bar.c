/* The battle screen's own controls: the bar of actions, the weapons, and the corner. */
#include "screens/battle/battle_state.h"

#include "rules/manoeuvre.h"
#include "screens/battle/aim_wording.h"
#include "screens/battle/obstacles.h"
#include "screens/battle/skill_wording.h"
#include "screens/common/phrases.h"
#include "view/fixtures.h"
#include "view/icons.h"

enum {
    TILE_COUNT = 9,
    /* Cast, Item and Skill, which serve for preparations too. */
    FIRST_PREPARATION = 2,
    PREPARATION_COUNT = 3,
    PREPARATION_WIDTH = 186,
    TILE_GAP = 3,
    USUAL_WIDTH = 104,
    GOLD_WIDTH = 88,
    CANCEL_WIDTH = 72,
    WEAPON_HEIGHT = 32,
    WEAPON_PADDING = 56,
    WEAPON_CAP = 24,
    USE_WIDTH = 116,
    USE_HEIGHT = 30,
    USE_DROP = 18,
    SMALL_USE_WIDTH = 72,
    INSIST_WIDTH = 116,
    EMBLEM = 52,
    TITLE_HEIGHT = 28,
    NOTICEABLE_TICKS = TICKS_PER_SECOND / 4,
};

static const char *reason(Refusal refusal)
{
    return refusal == ALLOWED ? NULL : refusal_text(refusal);
}

static const char *command_reason(const Previewer *previewer, CommandKind kind)
{
    return reason(previewer_check(previewer, &(Command){.kind = kind}));
}

typedef struct {
    const char *icon;
    const char *label;
    const char *tooltip;
} TileWords;

/* Spells and moves share a tile, which is named for what the creature has. */
static TileWords words_for_abilities(const Profile *profile)
{
    int moves = 0;
    int spells = 0;
    for (int i = 0; i < profile->ability_count; i++) {
        const Ability *ability = &profile->abilities[i];
        *(ability_is_move(ability) ? &moves : &spells) +=
            ability_is_in_group(ability, ABILITIES_SPELLS);
    }
    if (moves > 0 && spells == 0) {
        return (TileWords){"sweep", "Moves", "Make one of this fighter’s moves."};
    }
    return (TileWords){"cast", "Cast",
                       moves > 0 ? "Cast a spell or make a move." : "Cast a spell or use a power."};
}

static void describe_tiles(const BattleScreen *screen, Ui *ui, Box row, int first, int count)
{
    const Previewer *previewer = &screen->previewer;
    const WeaponSet *set = &previewer_creature(previewer)->profile->sets[previewer->intent.set];
    const bool shoots = !set->is_melee || previewer->intent.throws;
    const TileWords casts = words_for_abilities(previewer_creature(previewer)->profile);
    Square doors[NEIGHBOURS_MAX];
    const bool holds = fixture_doors_beside(&previewer->battle, previewer->who, doors) > 0;
    const struct {
        const char *icon;
        const char *label;
        int action;
        int argument;
        const char *disabled;
        const char *tooltip;
    } tiles[TILE_COUNT] = {
        {"attack", "Attack", BATTLE_MELEE, 0,
         obstacle_to_weapon(ui, previewer, battle_screen_find_set(screen, false), false),
         "Pick a foe to walk up and strike. The side that you point at picks the square."},
        {"shoot", "Shoot", BATTLE_SHOOT, 0,
         obstacle_to_weapon(ui, previewer, battle_screen_find_set(screen, true), true),
         "Pick a foe to shoot or throw at."},
        {casts.icon, casts.label, BATTLE_BAR_OPEN, ABILITIES_SPELLS,
         obstacle_to_group(ui, previewer, ABILITIES_SPELLS), casts.tooltip},
        {"item", "Item", BATTLE_BAR_OPEN, ABILITIES_ITEMS,
         obstacle_to_group(ui, previewer, ABILITIES_ITEMS), "Use a potion, wand or scroll."},
        {"find-traps", "Skill", BATTLE_BAR_OPEN, ABILITIES_SKILLS,
         obstacle_to_skills(ui, previewer), "Search for traps, or use another skill."},
        {holds ? "door-held" : "guard", holds ? "Hold" : "Guard", BATTLE_COMMAND, COMMAND_GUARD,
         command_reason(previewer, COMMAND_GUARD),
         holds ? "End the turn on guard, and hold the door: a foe must force it, and loses its "
                 "turn if it fails."
               : "End the turn, and strike the first foe to step alongside."},
        {"wait", "Delay", BATTLE_COMMAND, COMMAND_DELAY, command_reason(previewer, COMMAND_DELAY),
         "Act later in this round, keeping what is unspent."},
        {"bandage", "Bandage", BATTLE_COMMAND, COMMAND_BANDAGE,
         command_reason(previewer, COMMAND_BANDAGE),
         "Stop a dying ally's bleeding, from any distance. It takes the turn."},
        {"undo", "Undo", BATTLE_UNDO, 0,
         recorder_can_undo(screen->recorder)
             ? NULL
             : "Only a move that caused nothing else can be undone.",
         "Take back the last move."},
    };
    for (int i = first; i < first + count; i++) {
        Widget *tile = ui_tile(ui, box_column(row, i - first, count, TILE_GAP), tiles[i].icon,
                               tiles[i].label, '1' + i, tiles[i].action);
        tile->argument = tiles[i].argument;
        tile->disabled = tiles[i].disabled;
        tile->tooltip = tiles[i].tooltip;
        tile->is_selected = tiles[i].action == (shoots ? BATTLE_SHOOT : BATTLE_MELEE);
    }
}

static const char *weapon_label(Ui *ui, const Creature *creature, int index)
{
    const WeaponSet *set = &creature->profile->sets[index];
    const bool runs_out = set->range > 1 && creature->missiles[index] != UNLIMITED;
    return runs_out ? ui_format(ui, "%s (%d)", set->name, creature->missiles[index]) : set->name;
}

static int weapon_width(Ui *ui, const Creature *creature, int index)
{
    return ui_text_width(ui, TYPE_BOLD_14, weapon_label(ui, creature, index)) + WEAPON_PADDING;
}

static void describe_weapons(const Previewer *previewer, Ui *ui, Box strip)
{
    const Creature *creature = previewer_creature(previewer);
    int sets[WEAPON_SETS_MAX];
    int count = 0;
    int next = 0;
    int wanted = 0;
    for (int set = 0; set < creature->profile->set_count; set++) {
        if (weapon_set_is_at_hand(creature, set)) {
            sets[count++] = set;
            wanted += weapon_width(ui, creature, set) + TILE_GAP;
            next = set == previewer->intent.set ? count : next;
        }
    }
    if (count < 2) {
        return;
    }
    ui_shortcut(ui, 'w', "Next weapon", BATTLE_ARM, sets[next % count])->disabled =
        reason(previewer_check_set(previewer, sets[next % count]));
    const Box cap = box_centred(box_cut_left(&strip, WEAPON_CAP, TILE_GAP), WEAPON_CAP, WEAPON_CAP);
    ui_add(ui, WIDGET_KEY_CAP, cap)->key = 'w';
    const int room = int_min(strip.w, wanted);
    for (int i = 0; i < count; i++) {
        const WeaponSet *set = &creature->profile->sets[sets[i]];
        const int width =
            (weapon_width(ui, creature, sets[i]) + TILE_GAP) * room / wanted - TILE_GAP;
        Widget *button = ui_choice(ui, WIDGET_BUTTON, box_cut_left(&strip, width, TILE_GAP),
                                   BATTLE_ARM, sets[i], sets[i] == previewer->intent.set);
        button->label = weapon_label(ui, creature, sets[i]);
        button->name = set->name;
        button->icon =
            room == wanted ? icon_of_set(previewer->catalogue, creature->profile, set) : NULL;
        button->style.type = TYPE_BOLD_14;
        button->may_cut = true;
        button->disabled = reason(previewer_check_set(previewer, sets[i]));
        button->tooltip =
            ui_format(ui,
                      "%s damage, or %s against the large. AC %d.\n" SPAN_MUTED
                      "Switching is free once a turn, and is done on acting.",
                      dice_text(set->small_dice).text, dice_text(set->large_dice).text, set->ac);
    }
}

static void describe_order_keys(Ui *ui)
{
    static const Direction PAD[] = {SOUTH_WEST, SOUTH,      SOUTH_EAST, WEST,      DIRECTION_COUNT,
                                    EAST,       NORTH_WEST, NORTH,      NORTH_EAST};
    for (int i = 0; i < COUNT_OF(PAD); i++) {
        if (PAD[i] != DIRECTION_COUNT) {
            ui_shortcut(ui, KEY_PAD_1 + i, NULL, BATTLE_STEP, (int)PAD[i]);
        }
    }
    ui_key_help(ui, "Keypad", "Step, or strike a foe in the way");
    ui_shortcut(ui, 'r', "Strike from another side", BATTLE_NEXT_SIDE, 0);
    ui_shortcut(ui, 'h', "Auto-play this hero", BATTLE_AUTO_ONE, 0);
}

/* The row over the bar: the quick slots and, unless something is being aimed, the weapons. */
static void describe_strip(const BattleScreen *screen, Ui *ui, Box bar, bool is_aiming)
{
    Box strip = {bar.x, bar.y - WEAPON_HEIGHT - 2, bar.w, WEAPON_HEIGHT};
    battle_screen_describe_slots(screen, ui, &strip);
    if (!is_aiming) {
        describe_weapons(&screen->previewer, ui, strip);
    }
}

static void describe_orders(const BattleScreen *screen, Ui *ui, Box rest)
{
    Widget *end = ui_gold_button(ui, box_cut_right(&rest, GOLD_WIDTH, PANEL_GAP), "End turn",
                                 KEY_SPACE, BATTLE_COMMAND);
    end->argument = COMMAND_END_TURN;
    end->tooltip = "Give up what is left of this turn.";
    describe_tiles(screen, ui, rest, 0, TILE_COUNT);
    describe_order_keys(ui);
}

static void describe_message(Ui *ui, Box rest, const char *icon, const char *title,
                             const char *hint)
{
    ui_icon(ui, box_cut_left(&rest, EMBLEM, PANEL_PADDING), icon);
    const int height = TITLE_HEIGHT + ui_text_height(ui, TYPE_TEXT_14, hint, rest.w);
    rest = box_centred(rest, rest.w, int_min(height, rest.h));
    ui_label(ui, box_cut_top(&rest, TITLE_HEIGHT, 0), STYLE(TITLE_20, PLAIN, LEFT), "%s", title)
        ->may_cut = true;
    ui_paragraph(ui, &rest, 0, STYLE(TEXT_14, MUTED, LEFT), hint)->may_cut = true;
}

static const char *aiming_hint(const Previewer *previewer, Ui *ui, int limit)
{
    const int picked = previewer->intent.picked.target_count;
    if (picked > 0) {
        return ui_format(ui, "Pick up to %d creatures: %d so far", limit, picked);
    }
    const char *task = limit == 0 ? "Pick a square." : "Pick a creature.";
    const Casting casting = previewer_casting(previewer);
    if (previewer_aims_move(previewer) &&
        casting_shape(&previewer->battle, &casting) == SHAPE_AROUND) {
        task = "Pick the square to do it from.";
    } else if (previewer_must_begin(previewer)) {
        task = "Slow: begin now, and aim later.";
    } else if (limit > 1) {
        task = ui_format(ui, "Pick up to %d creatures.", limit);
    }
    const char *verdict = aim_verdict(ui, previewer);
    return ui_format(ui, "%s%s%s", verdict, verdict[0] != '\0' ? "\n" : "", task);
}

static Widget *describe_release(const Previewer *previewer, Ui *ui, Box box)
{
    const Preview *preview = &previewer->preview;
    const bool must_begin = previewer_must_begin(previewer);
    const bool is_move = previewer_aims_move(previewer);
    const char *deed = is_move ? "Do it" : "Cast now";
    Widget *release =
        ui_gold_button(ui, box, must_begin ? "Begin" : deed, KEY_SPACE, BATTLE_RELEASE);
    if (must_begin) {
        release->tooltip = "The spell is cast later in the round, unless a wound breaks it.";
    } else if (previewer->intent.picked.target_count > 0) {
        release->tooltip = "Cast it on those picked so far.";
    } else {
        release->tooltip = is_move ? "Make the move as the field shows it."
                                   : "Cast it at the aim that the field shows.";
        release->disabled =
            preview->kind == PREVIEW_CAST ? reason(preview->refusal) : "Aim it first.";
    }
    return release;
}

static void describe_aiming(const BattleScreen *screen, Ui *ui, Box rest)
{
    const Previewer *previewer = &screen->previewer;
    const bool is_advised = screen->advice_state == ADVICE_SHOWN;
    const Casting casting = previewer_casting(previewer);
    const Spell *spell = battle_spell(&previewer->battle, casting.spell);
    const char *hint =
        is_advised ? "The field shows the master’s aim."
                   : aiming_hint(previewer, ui, casting_target_limit(&previewer->battle, &casting));
    Widget *release = describe_release(previewer, ui, box_cut_right(&rest, GOLD_WIDTH, PANEL_GAP));
    release->disabled = is_advised ? NULL : release->disabled;
    if (previewer->aims.count > 1 && casting.aim.target_count == 0) {
        Widget *next = ui_button(ui, box_cut_right(&rest, CANCEL_WIDTH, PANEL_GAP), "Next aim",
                                 KEY_TAB, BATTLE_NEXT_TARGET);
        next->argument = 1;
        next->tooltip = "Show the next best aim.";
    }
    if (previewer_aims_move(previewer)) {
        ui_shortcut(ui, 'r', "Do it from another square", BATTLE_NEXT_SIDE, 0);
    }
    const bool is_begun = previewer_creature(previewer)->casting != NONE;
    Widget *stop = ui_button(ui, box_cut_right(&rest, CANCEL_WIDTH, PANEL_GAP),
                             is_begun ? "Give up" : "Cancel", is_begun ? 'g' : KEY_ESCAPE,
                             is_begun ? BATTLE_ASK : BATTLE_CANCEL);
    stop->argument = COMMAND_END_TURN;
    stop->tooltip = is_begun ? "Lose the spell, and end the turn." : "Back to the actions.";
    describe_message(ui, rest, spell->icon, spell->name, hint);
}

static void describe_doubt(const BattleScreen *screen, Ui *ui, Box rest)
{
    const Ability *ability =
        &previewer_creature(&screen->previewer)->profile->abilities[screen->doubted.index];
    ui_gold_button(ui, box_cut_right(&rest, INSIST_WIDTH, PANEL_GAP),
                   ability_is_in_group(ability, ABILITIES_ITEMS) || ability_is_move(ability)
                       ? "Use anyway"
                       : "Cast anyway",
                   KEY_ENTER, BATTLE_INSIST)
        ->tooltip = "Spend it all the same.";
    ui_button(ui, box_cut_right(&rest, CANCEL_WIDTH, PANEL_GAP), "Back", KEY_ESCAPE, BATTLE_CANCEL)
        ->tooltip = "Keep it, and think again.";
    describe_message(ui, rest, "warning", SPAN_WARNING "This would do nothing", screen->doubt);
}

static void describe_skill_aiming(const Previewer *previewer, Ui *ui, Box rest)
{
    const SkillWords words = skill_wording((Skill)previewer->intent.skill);
    ui_button(ui, box_cut_right(&rest, CANCEL_WIDTH, PANEL_GAP), "Cancel", KEY_ESCAPE,
              BATTLE_CANCEL);
    describe_message(ui, rest, words.icon, words.label, words.hint);
}

static void describe_using(const Previewer *previewer, Ui *ui, Box rest)
{
    const Preview *preview = &previewer->preview;
    const bool is_picked = preview->kind == PREVIEW_USE;
    Widget *use =
        ui_gold_button(ui, box_cut_right(&rest, GOLD_WIDTH, PANEL_GAP), "Use", 'u', BATTLE_USE);
    use->tooltip = "Do what the card shows.";
    use->disabled = is_picked ? reason(preview->refusal) : "Point at a door, a lever or a chest.";
    if (previewer->usables.count > 1) {
        Widget *next = ui_button(ui, box_cut_right(&rest, CANCEL_WIDTH, PANEL_GAP), "Next", KEY_TAB,
                                 BATTLE_NEXT_TARGET);
        next->argument = 1;
        next->tooltip = "Show the next thing that is within reach.";
    }
    ui_button(ui, box_cut_right(&rest, CANCEL_WIDTH, PANEL_GAP), "Cancel", KEY_ESCAPE,
              BATTLE_CANCEL)
        ->tooltip = "Back to the actions.";
    ui_shortcut(ui, 'r', "Use it from another side", BATTLE_NEXT_SIDE, 0);
    describe_message(ui, rest, "use", "Use something", "Pick a door, a lever or a chest.");
}

static bool has_two_people(const BattleScreen *screen)
{
    const ReplaySide *sides = screen->view.replay->facts.sides;
    return sides[SIDE_FIRST].player == PLAYER_PERSON && sides[SIDE_SECOND].player == PLAYER_PERSON;
}

/* A tab on the actor's card, beside the bar, while anything is within reach. */
static void describe_use(const BattleScreen *screen, Ui *ui, Box *tag)
{
    const bool is_small = has_two_people(screen);
    Box place = box_cut_right(tag, is_small ? SMALL_USE_WIDTH : USE_WIDTH, TILE_GAP);
    place = (Box){place.x, place.y + USE_DROP, place.w, USE_HEIGHT};
    Widget *use = ui_button(ui, place, is_small ? "" : "Use", 'u', BATTLE_USE);
    use->name = "Use";
    use->icon = "use";
    use->tooltip = "Open or shut a door, pull a lever or open a chest. The turn goes on.";
}

/* Which of two people is to take the keyboard. */
static void describe_player(const Previewer *previewer, Ui *ui, Box box)
{
    const Side side = previewer_creature(previewer)->side;
    Widget *note = ui_add(ui, WIDGET_NOTE, box);
    note->style.tone = side_tone(side);
    note->is_ghost = true;
    ui_label(ui, box, (TextStyle){TYPE_TITLE_20, side_tone(side), ALIGN_CENTRE}, "%s to play",
             side_title(side));
}

static void describe_deployment(const BattleScreen *screen, Ui *ui, Box rest)
{
    Widget *fight =
        ui_gold_button(ui, box_cut_right(&rest, GOLD_WIDTH, PANEL_GAP),
                       has_two_people(screen) ? "Ready" : "Fight", KEY_SPACE, BATTLE_COMMAND);
    fight->argument = COMMAND_READY;
    fight->tooltip = "Begin the first round, with everyone where they stand.";
    describe_tiles(screen, ui, box_cut_right(&rest, PREPARATION_WIDTH, PANEL_GAP),
                   FIRST_PREPARATION, PREPARATION_COUNT);
    Box heading = box_cut_top(&rest, WEAPON_CAP, TILE_GAP);
    ui_button(ui, box_cut_right(&heading, USUAL_WIDTH, 0), "Reset", '9', BATTLE_USUAL_PLACES)
        ->tooltip =
        "Back to the usual formation, with the sturdy in front. Otherwise a saved party keeps "
        "the places that you give it, for its next battles.";
    ui_label(ui, heading, STYLE(TITLE_20, PLAIN, LEFT), "Take your places");
    ui_paragraph(
        ui, &rest, 0, STYLE(TEXT_14, MUTED, LEFT),
        "Pick a hero, then a square in the blue zone. Each has time for one spell, item or skill.");
    ui_shortcut(ui, 'x', "Change places with the hero at the cursor", BATTLE_SWAP, 0);
}

static void describe_watching(const BattleScreen *screen, Ui *ui, Box rest)
{
    const View *view = &screen->view;
    if (battle_is_over(&view->battle)) {
        describe_message(ui, rest, "star", "The battle is over", "");
        return;
    }
    const bool is_automatic =
        screen->is_all_automatic || (view->actor != NONE && screen->is_automatic[view->actor]);
    const char *hint = is_automatic ? "Auto-play is on. A click or any key stops it."
                                    : "A click or any key hurries it along.";
    if (screen->ticks_pondered > NOTICEABLE_TICKS) {
        hint = ui_format(ui, SPAN_GOOD "The master is thinking…" SPAN_END " %s",
                         is_automatic ? hint : "");
    }
    describe_message(
        ui, rest, is_automatic ? "auto" : "wait",
        view->actor == NONE
            ? "To arms"
            : ui_format(ui, "%s’s turn", setup_name(view->battle.setup, view->actor).text),
        hint);
}

static void describe_panel(const BattleScreen *screen, Ui *ui, Box bar, bool is_commanding,
                           bool is_aiming)
{
    const Previewer *previewer = &screen->previewer;
    ui_add(ui, WIDGET_PANEL, bar);
    const Box rest = box_inset(bar, PANEL_PADDING - 2, PANEL_PADDING);
    if (!is_commanding) {
        describe_watching(screen, ui, rest);
        return;
    }
    if (screen->doubt != NULL) {
        describe_doubt(screen, ui, rest);
        return;
    }
    if (previewer->intent.is_using) {
        describe_using(previewer, ui, rest);
        return;
    }
    if (is_aiming && previewer->intent.skill != NONE) {
        describe_skill_aiming(previewer, ui, rest);
    } else if (is_aiming) {
        describe_aiming(screen, ui, rest);
    } else {
        (previewer->battle.round == 0 ? describe_deployment : describe_orders)(screen, ui, rest);
    }
    describe_strip(screen, ui, bar, is_aiming);
}

/* All of the screen's foot but the actor's card. */
static Box foot_of(Vacancies vacancies)
{
    const int left = vacancies.tag.x + vacancies.tag.w + PANEL_GAP;
    const int top = vacancies.tag.y;
    return (Box){left, top, vacancies.corner.x + vacancies.corner.w - left,
                 vacancies.bar.y + vacancies.bar.h - top};
}

void battle_screen_describe_bar(const BattleScreen *screen, Ui *ui, Vacancies vacancies)
{
    const Previewer *previewer = &screen->previewer;
    const bool is_commanding = previewer->who != NONE && previewer->who == screen->view.actor &&
                               previewer->battle.round == screen->view.battle.round &&
                               battle_screen_is_commanded(screen, previewer->who) &&
                               !screen->has_shown_results;
    const bool is_aiming =
        is_commanding && (previewer->intent.ability != NONE || previewer->intent.skill != NONE ||
                          previewer->intent.is_using);
    const bool is_advised = screen->advice_state != ADVICE_UNASKED;
    const bool can_cancel = screen->spell_bar.is_open || screen->doubt != NULL || is_advised ||
                            (is_aiming && previewer_creature(previewer)->casting == NONE);
    if (screen->spell_bar.is_open) {
        battle_screen_describe_spell_bar(screen, ui, foot_of(vacancies));
    } else {
        describe_panel(screen, ui, vacancies.bar, is_commanding, is_aiming);
    }
    if (is_commanding && !is_aiming && !screen->spell_bar.is_open && previewer->usables.count > 0) {
        describe_use(screen, ui, &vacancies.tag);
    }
    if (is_commanding && has_two_people(screen)) {
        describe_player(previewer, ui, vacancies.tag);
    }
    if (is_commanding && !screen->spell_bar.is_open) {
        battle_screen_describe_advice_tab(screen, ui, vacancies.tab);
    }
    if (!screen->spell_bar.is_open && screen->doubt == NULL && !is_advised) {
        ui_key_help(ui, "Enter", "Do what the cursor shows");
    }
    if (screen->doubt == NULL) {
        ui_shortcut(ui, KEY_TAB, "Next target", BATTLE_NEXT_TARGET, 1);
        ui_shortcut(ui, KEY_SHIFT | KEY_TAB, "Previous target", BATTLE_NEXT_TARGET, -1);
    }

    if (!screen->has_shown_results) {
        const bool is_on = battle_screen_is_on_auto(screen);
        Widget *all =
            ui_button(ui, box_column(vacancies.corner, 0, 2, PANEL_GAP),
                      is_on ? "Stop auto" : "Auto", 'a', is_on ? BATTLE_AUTO_OFF : BATTLE_AUTO_ALL);
        all->is_selected = is_on;
        all->tooltip = is_on ? "Take back every hero that the computer is playing."
                             : "The computer plays your whole side, until a click or any key.";
    }
    ui_button(ui, box_column(vacancies.corner, 1, 2, PANEL_GAP),
              screen->has_shown_results ? "Results" : "Menu", can_cancel ? KEY_NONE : KEY_ESCAPE,
              BATTLE_OPEN_MENU)
        ->tooltip = screen->has_shown_results ? NULL : "Pause, change the speed, retreat or leave.";
}
