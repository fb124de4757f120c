/* Giving orders on the battle screen, by mouse and by keyboard. */
#include "game/stack.h"
#include "screens/common/card.h"
#include "support/battle_driver.h"
#include "support/test.h"
#include "ui/button.h"

static const Creature *creature(const Game *game, CreatureId who)
{
    return &battle_screen_battle(driver_battle_screen(game))->creatures[who];
}

static int commands_given(const Game *game)
{
    return driver_battle_screen(game)->view.replay->command_count;
}

static const Event *last_event(const Game *game, EventKind kind)
{
    const Replay *replay = driver_battle_screen(game)->view.replay;
    int i = replay->event_count - 1;
    while (i > 0 && replay->events[i].kind != kind) {
        i--;
    }
    assert_int_equal(replay->events[i].kind, kind);
    return &replay->events[i];
}

static void press(Game *game, Key key)
{
    driver_key(game, key);
    driver_await(game);
}

static void choose_spell(Game *game, const char *name)
{
    driver_click(game, "Cast");
    assert_screen_sound(game);
    driver_click(game, name);
    driver_await(game);
}

static void strike_at(const char *monster, int zoom, int x, int y)
{
    Game *game = driver_battle("squares", "worg", monster);
    driver_pass_to(game, 0);
    for (int i = 0; i < ZOOM_COUNT + zoom; i++) {
        driver_key(game, i < ZOOM_COUNT ? '-' : '+');
    }
    assert_int_equal(camera_tile(&driver_battle_screen(game)->view.camera) == TILE_LEAST,
                     zoom == 0);
    const Square anchor = creature(game, 1)->body.at;
    driver_click_square(game, square_at(anchor.x + x, anchor.y + y));
    assert_int_equal(last_event(game, EVENT_ATTACKED)->attacked.target, 1);
    driver_stop(game);
}

TEST(every_square_of_each_footprint_is_struck_at_every_zoom)
{
    static const char *const MONSTERS[] = {[FOOTPRINT_1X1] = "knight",
                                           [FOOTPRINT_2X1] = "centaur",
                                           [FOOTPRINT_1X2] = "ettin",
                                           [FOOTPRINT_2X2] = "wyvern"};
    for (Footprint shape = FOOTPRINT_1X1; shape <= FOOTPRINT_2X2; shape++) {
        const Body body = {
            {0, 0}, (int16_t)footprint_width(shape), (int16_t)footprint_height(shape)};
        for (int zoom = 0; zoom < ZOOM_COUNT; zoom++) {
            FOR_EACH_SQUARE (square, body) {
                strike_at(MONSTERS[shape], zoom, square.x, square.y);
            }
        }
    }
}

TEST(the_pointed_side_picks_the_square)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Game *game = driver_battle("sides", "thri-kreen", "dark-elf-lord");
        driver_pass_to(game, 0);
        const Square target = creature(game, 1)->body.at;
        const Square wanted = square_step(target, side);
        const Spot edge = spot_between(spot_of_square(target), spot_of_square(wanted), 0.4F);
        driver_hover_at(game, driver_reveal(game, edge));
        assert_true(
            square_equal(driver_battle_screen(game)->previewer.preview.destination, wanted));
        driver_stop(game);
    }
}

TEST(looking_and_cancelling_change_nothing)
{
    Game *game = driver_battle("looking", "party", "troll, crocodile, wyvern, ogre");
    driver_pass_to(game, driver_creature(game, "Orsolo"));
    const BattleScreen *screen = driver_battle_screen(game);
    const int commands = commands_given(game);
    const uint64_t hash = replay_hash(screen->view.replay);
    for (int pass = 0; pass < 2; pass++) {
        for (int x = 0; x < LAYOUT_WIDTH; x += 53) {
            for (int y = 0; y < LAYOUT_HEIGHT; y += 59) {
                driver_hover_at(game, (Point){x, y});
            }
        }
        press(game, KEY_TAB);
        assert_screen_sound(game);
        if (pass == 0) {
            press(game, 'w');
            press(game, 'r');
            choose_spell(game, "Fireball");
        }
    }
    assert_true(driver_sees(game, "Fireball"));
    press(game, KEY_ESCAPE);
    assert_non_null(driver_find(game, "End turn"));
    assert_int_equal(commands_given(game), commands);
    assert_true(replay_hash(screen->view.replay) == hash);
    assert_true(battle_equal(&screen->view.battle, battle_screen_battle(screen)));
    driver_stop(game);
}

TEST(the_card_shows_the_odds_of_the_blow_then_struck)
{
    Game *game = driver_battle("card", "party", "ettin");
    const CreatureId hero = driver_creature(game, "Ysmay");
    driver_pass_to(game, hero);
    press(game, '2');
    const int set = driver_battle_screen(game)->previewer.intent.set;
    const AttackForecast shown =
        driver_battle_screen(game)->previewer.preview.options[set].forecast;
    char chance[ID_SIZE];
    text_format(chance, sizeof chance, "%d%%", shown.hit_percent);
    assert_true(driver_sees(game, chance));
    assert_true(driver_sees(game, "Ettin (large)"));
    assert_true(driver_sees(game, creature_weapon(creature(game, hero))->name));
    assert_int_not_equal(creature(game, hero)->set, set);

    press(game, KEY_ENTER);
    assert_int_equal(creature(game, hero)->set, set);
    const Event *blow = last_event(game, EVENT_ATTACKED);
    assert_true(blow->attacked.is_ranged);
    const int needed = blow->attacked.thac0 - blow->attacked.ac - blow->attacked.range_bonus -
                       blow->attacked.bonus;
    assert_int_equal(shown.hit_percent, (D20 + 1 - needed) * 100 / D20);
    driver_stop(game);
}

TEST(a_harmless_move_is_undone_and_a_risky_one_is_warned_of)
{
    Game *game = driver_battle("undo", "dark-elf-lord", "ettin");
    driver_pass_to(game, 0);
    const Square home = creature(game, 0)->body.at;
    assert_non_null(driver_find(game, "Undo")->disabled);
    press(game, KEY_PAD_9);
    assert_true(square_equal(creature(game, 0)->body.at, square_step(home, NORTH_EAST)));
    press(game, '9');
    assert_true(square_equal(driver_battle_screen(game)->view.battle.creatures[0].body.at, home));

    const Square beside = square_step(creature(game, 1)->body.at, WEST);
    driver_click_square(game, beside);
    const Square away = square_step(beside, WEST);
    driver_hover_at(game, driver_reveal(game, spot_of_square(away)));
    assert_true(driver_sees(game, "Free attack by Ettin"));
    driver_click_square(game, away);
    assert_int_equal(last_event(game, EVENT_ENGAGED)->engaged.occasion, OCCASION_FREE);
    assert_non_null(driver_find(game, "Undo")->disabled);
    driver_stop(game);
}

TEST(a_big_creature_steps_each_way_by_the_arrows)
{
    static const Key ARROWS[] = {KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT};
    Game *game = driver_battle("arrows", "wyvern", "ogre");
    driver_pass_to(game, 0);
    for (int i = 0; i < COUNT_OF(ARROWS); i++) {
        const Square from = creature(game, 0)->body.at;
        press(game, ARROWS[i]);
        press(game, KEY_ENTER);
        assert_true(
            square_equal(creature(game, 0)->body.at, square_step(from, (Direction)(2 * i))));
    }
    driver_stop(game);
}

TEST(a_refused_order_says_why)
{
    Game *game = driver_battle("refused", "troll", "ogre");
    driver_pass_to(game, 0);
    const int commands = commands_given(game);
    driver_click_square(game, square_at(1, 12));
    assert_true(driver_sees(game, refusal_text(REFUSED_TOO_FAR)));
    press(game, '8');
    assert_true(driver_sees(game, refusal_text(REFUSED_NOBODY_DYING)));
    assert_int_equal(commands_given(game), commands);
    driver_stop(game);
}

TEST(a_slow_spell_is_tried_begun_and_strikes_the_squares_shown)
{
    Game *game = driver_battle("slow", "party", "2 ettin");
    const CreatureId wizard = driver_creature(game, "Orsolo");
    driver_pass_to(game, wizard);
    choose_spell(game, "Fireball");
    const Square friend = creature(game, driver_creature(game, "Brannoc"))->body.at;
    driver_hover_at(game, driver_reveal(game, spot_of_square(friend)));
    assert_true(driver_sees(game, "Ally! Brannoc"));
    driver_click(game, "Begin");
    driver_await(game);
    assert_int_equal(driver_count(game, EVENT_SPELL_BEGAN), 1);

    driver_pass_to(game, wizard);
    press(game, KEY_TAB);
    assert_screen_sound(game);
    const Area shown = driver_battle_screen(game)->previewer.preview.area;
    press(game, KEY_ENTER);
    assert_true(shown.square_count > 0);
    assert_int_equal(driver_count(game, EVENT_COVERED), shown.square_count);
    assert_true(square_equal(last_event(game, EVENT_COVERED)->covered.at,
                             shown.squares[shown.square_count - 1]));
    driver_stop(game);
}

TEST(several_targets_are_picked_and_dropped)
{
    Game *game = driver_battle("several", "high-priest", "3 knight");
    driver_pass_to(game, 0);
    press(game, KEY_PAD_1 + 5);
    choose_spell(game, "Hold Person");
    press(game, KEY_SPACE);
    driver_pass_to(game, 0);
    assert_true(driver_battle_screen(game)->previewer.preview.casting.aim.target_count > 1);
    const CreatureId picks[] = {1, 2, 1, 3};
    for (int i = 0; i < COUNT_OF(picks); i++) {
        driver_click_square(game, creature(game, picks[i])->body.at);
    }
    assert_screen_sound(game);
    press(game, KEY_SPACE);
    const Aim *aim =
        &driver_battle_screen(game)->view.replay->commands[commands_given(game) - 1].command.aim;
    assert_int_equal(aim->target_count, 2);
    assert_int_equal(aim->targets[0], 2);
    assert_int_equal(aim->targets[1], 3);
    driver_stop(game);
}

TEST(tab_offers_only_foes_that_a_spell_can_be_aimed_at)
{
    Game *game = driver_battle("aimable", "party", "ogre");
    const CreatureId wizard = driver_creature(game, "Orsolo");
    const CreatureId ogre = driver_creature(game, "Ogre");
    driver_pass_to(game, wizard);
    choose_spell(game, "Fireball");
    Previewer *previewer = &driver_battle_screen(game)->previewer;
    assert_true(previewer_can_target(previewer, ogre));
    const Square far = square_at(previewer->battle.setup->map.width - 2, 0);
    previewer->battle.creatures[wizard].body.at = square_at(0, 0);
    previewer->battle.creatures[ogre].body.at = far;
    assert_false(previewer_can_target(previewer, ogre));
    driver_stop(game);
}

TEST(an_item_is_used_from_its_list)
{
    Game *game = driver_battle("item", "party", "ogre");
    const CreatureId hero = driver_creature(game, "Brannoc");
    driver_pass_to(game, hero);
    driver_key(game, '4');
    assert_screen_sound(game);
    press(game, KEY_ENTER);
    assert_true(driver_sees(game, "no wound to heal"));
    press(game, KEY_ENTER);
    assert_int_equal(last_event(game, EVENT_SPENT)->who, hero);
    driver_stop(game);
}

TEST(guard_delay_and_retreat_are_obeyed)
{
    Game *game = driver_battle("others", "troll", "ogre");
    driver_pass_to(game, 0);
    press(game, '7');
    assert_int_equal(last_event(game, EVENT_DELAYED)->who, 0);
    driver_pass_to(game, 0);
    press(game, '6');
    assert_int_equal(last_event(game, EVENT_TURN_ENDED)->turn_ended.why, TURN_GUARDING);

    const Battle *battle = battle_screen_battle(driver_battle_screen(game));
    for (int agrees = 0; agrees <= 1; agrees++) {
        assert_false(battle_is_over(battle));
        driver_click(game, "Menu");
        assert_screen_sound(game);
        driver_click(game, "Retreat");
        press(game, agrees ? KEY_ENTER : KEY_ESCAPE);
    }
    assert_screen(game, "results");
    assert_int_equal(battle->ending, ENDING_RETREAT);
    driver_stop(game);
}

TEST(a_large_card_hides_neither_the_actor_nor_a_target_at_the_edge)
{
    Game *game = driver_battle("edge", "knight", "thief");
    View *view = &driver_battle_screen(game)->view;
    const Box clear = view->camera.clear;
    const Point edge = {clear.x + clear.w - 4 * camera_tile(&view->camera), box_centre(clear).y};
    const Body target = body_of_square(spot_square(camera_spot_at(&view->camera, edge)));
    Body *actor = &view->battle.creatures[view->battle.active].body;
    for (int apart = 1; apart <= 12; apart++) {
        actor->at = square_at(target.at.x - apart, target.at.y);
        const Box card = card_place(&stack_top(game)->ui, view, 400, 285, target);
        assert_false(box_overlaps(card, camera_box_of(&view->camera, *actor)));
        assert_false(box_overlaps(card, camera_box_of(&view->camera, target)));
    }
    driver_stop(game);
}

TEST(the_next_key_or_click_puts_away_a_refusal_but_not_news)
{
    Game *game = driver_battle("forgiven", "troll", "ogre");
    driver_pass_to(game, 0);
    driver_click_square(game, square_at(1, 12));
    driver_hover_at(game, box_centre(game_bounds(game)));
    assert_true(driver_sees(game, refusal_text(REFUSED_TOO_FAR)));
    driver_key(game, KEY_TAB);
    assert_false(driver_sees(game, refusal_text(REFUSED_TOO_FAR)));

    driver_key(game, '8');
    assert_true(driver_sees(game, refusal_text(REFUSED_NOBODY_DYING)));
    driver_click(game, "Log");
    assert_false(driver_sees(game, refusal_text(REFUSED_NOBODY_DYING)));

    screen_notice(game, "The party is not saved");
    driver_key(game, KEY_ESCAPE);
    assert_true(driver_sees(game, "The party is not saved"));
    driver_stop(game);
}

static void place(Battle *battle, CreatureId who, int x, int y)
{
    Event step = {.kind = EVENT_STEPPED, .who = who};
    step.stepped.to = square_at(x, y);
    step.stepped.move_left = battle->creatures[who].move_left;
    battle_apply(battle, &step);
}

TEST(tab_prefers_a_foe_in_reach_to_a_nearer_one_that_is_walled_in)
{
    Game *game = driver_battle("walled", "party", "2 bar-patron, 3 monkey");
    const CreatureId wizard = driver_creature(game, "Orsolo");
    driver_pass_to(game, wizard);
    const CreatureId walled = driver_creature(game, "Bar Patron");
    const CreatureId open = (CreatureId)(walled + 1);
    Previewer *previewer = &driver_battle_screen(game)->previewer;
    Battle *battle = &driver_battle_screen(game)->view.battle;
    place(battle, walled, 0, 0);
    place(battle, 0, 1, 0);
    place(battle, 1, 1, 1);
    place(battle, 2, 0, 1);
    place(battle, wizard, 3, 0);
    place(battle, open, 9, 0);
    previewer_begin(previewer, battle);

    driver_key(game, KEY_TAB);
    assert_int_equal(previewer->preview.target, open);
    assert_non_null(driver_find(game, "Mean"));
    driver_key(game, KEY_TAB);
    assert_int_equal(previewer->preview.target, walled);
    assert_true(driver_sees(game, refusal_text(REFUSED_BLOCKED)));
    assert_null(driver_find(game, "Mean"));
    driver_key(game, KEY_SHIFT | KEY_TAB);
    assert_int_equal(previewer->preview.target, open);
    driver_stop(game);
}

TEST(a_weapon_button_is_nearly_filled_by_its_icon_and_fits_its_name)
{
    Game *game = driver_start("icons");
    driver_click(game, "Quick Battle");
    driver_await(game);
    const Ui *ui = &stack_top(game)->ui;
    int weapons = 0;
    for (const Widget *button = ui->widgets; button < ui->widgets + ui->own_count; button++) {
        if (button->kind == WIDGET_BUTTON && button->action == BATTLE_ARM) {
            const ButtonLayout layout = button_layout(ui, button);
            assert_between(layout.icon.h, 0.8 * button->box.h, button->box.h);
            assert_true(ui_text_width(ui, button->style.type, button->label) <= layout.label.w);
            weapons++;
        }
    }
    assert_true(weapons > 1);
    driver_stop(game);
}

TEST(a_large_card_keeps_off_the_friends_round_its_target_when_drawn_back)
{
    Game *game = driver_battle("crowd", "4 knight", "thief");
    driver_pass_to(game, 0);
    View *view = &driver_battle_screen(game)->view;
    while (camera_tile(&view->camera) > 36) {
        driver_key(game, '-');
    }
    const Box clear = view->camera.clear;
    const Point left = {clear.x + 200, box_centre(clear).y};
    const Square at = spot_square(camera_spot_at(&view->camera, left));
    for (int who = 0; who < 4; who++) {
        view->battle.creatures[who].body.at = square_at(at.x + 1 + who, at.y);
    }
    const Box card = card_place(&stack_top(game)->ui, view, 400, 325, body_of_square(at));
    for (int who = 0; who < 4; who++) {
        assert_false(
            box_overlaps(card, camera_box_of(&view->camera, view->battle.creatures[who].body)));
    }
    driver_stop(game);
}
