#include "support/driver.h"

#include "base/file.h"
#include "screens/arena/arena_screen.h"
#include "screens/arena/board.h"
#include "screens/arena/lab_screen.h"
#include "store/replay_index.h"
#include "support/process.h"
#include "support/test.h"

enum {
    FIGHTS = 2,
    TWINS = 8, /* published rows that repeat another */
};

/* Ticks until the top screen's background work is done. It rests between ticks, since that work
 * gives way to a thread that never does. */
static void settle(Game *game)
{
    int polls = 0;
    do {
        poll_rest(&polls);
        driver_ticks(game, 1);
    } while (game_is_moving(game));
}

/* With the classic player's round robin done, and the slower tactical one cancelled. */
static Game *open_arena(const char *saves)
{
    Game *game = driver_start(saves);
    arena_open_with(game, FIGHTS);
    driver_ticks(game, 1);
    driver_key(game, 'c');
    const Board *board = screen_top_state(game);
    int polls = 0;
    while (board_results(board) == NULL ||
           board_results(board)->pairs_done < board_results(board)->pair_count) {
        poll_rest(&polls);
        driver_ticks(game, 1);
    }
    driver_key(game, 'x');
    settle(game);
    return game;
}

TEST(the_ranking_merges_twins_and_filters)
{
    Game *game = open_arena("ranking");
    const Board *board = screen_top_state(game);
    const Catalogue *catalogue = game_catalogue(game);
    assert_int_equal(board->row_count, catalogue->listed_monster_count - TWINS);
    assert_true(driver_sees(game, "1:60, 5:60"));
    assert_true(driver_sees(game, "demo character"));
    assert_screen_sound(game);

    for (int i = 0; i < 4; i++) {
        driver_click(game, i == 0 ? "All sizes" : footprint_words.words[i - 1]);
    }
    assert_true(board->row_count >= 4);
    for (int row = 0; row < board->row_count; row++) {
        assert_int_equal(board->rows[row].standing.monster->footprint, FOOTPRINT_2X2);
    }
    driver_click(game, "All areas");
    assert_int_equal(board->row_count, 2);
    driver_click(game, "Find");
    driver_type(game, "LICH");
    assert_int_equal(board->row_count, 1);
    const Standing *lich = &board->rows[0].standing;
    assert_int_equal(lich->wins + lich->losses + lich->draws,
                     2 * (catalogue->listed_monster_count - 1) * FIGHTS);
    assert_screen_sound(game);
    driver_type(game, "x");
    assert_true(driver_sees(game, "Fewer than two"));
    driver_stop(game);
}

TEST(a_cell_opens_a_fight_that_was_counted)
{
    Game *game = open_arena("matrix");
    const Board *board = screen_top_state(game);
    driver_key(game, '2');
    assert_screen_sound(game);
    const Box grid = driver_find(game, "Squares")->box;
    driver_click_at(game, (Point){grid.x + grid.w - 1, grid.y}, MOUSE_LEFT);
    assert_int_equal(board_selected_row(board), 0);
    assert_int_equal(board_opponent_row(board), board->row_count - 1);
    assert_non_null(driver_find(game, "Watch a loss")->disabled);
    const SeriesResult met = board_meeting(board, 0, board->row_count - 1);
    assert_int_equal(met.wins[0], FIGHTS);

    driver_click(game, "Watch a win");
    assert_screen(game, "theatre");
    char folder[PATH_SIZE];
    replay_folder(game_host(game)->save_folder, folder);
    ReplayIndex replays;
    assert_true(replay_index_read(folder, &replays, NULL));
    const ReplayEntry *entry = &replays.entries[0];
    assert_string_equal(entry->facts.sides[entry->outcome.winner].name,
                        board->rows[0].standing.monster->name);
    assert_between(entry->outcome.rounds, 1, (double)met.rounds - 1);
    replay_index_free(&replays);
    driver_stop(game);
}

TEST(the_ranking_is_exported_only_when_whole)
{
    Game *game = open_arena("export");
    driver_click(game, "Export");
    char *csv = file_read(scratch_path("export/ranking-classic.csv").text, MEBIBYTE, NULL, NULL);
    char last_rank[ID_SIZE];
    text_format(last_rank, sizeof last_rank, "\n%d,", game_catalogue(game)->listed_monster_count);
    assert_contains(csv, last_rank);
    assert_contains(csv, ",monkey,\"Monkey\",");
    free(csv);
    driver_key(game, KEY_ENTER);
    driver_click(game, "Export");
    assert_true(platform_is_file(scratch_path("export/ranking-classic (2).csv").text));
    driver_stop(game);

    game = driver_start("export");
    arena_open_with(game, 1000);
    driver_ticks(game, 2);
    driver_click(game, "Cancel");
    settle(game);
    assert_non_null(driver_find(game, "Export")->disabled);
    assert_non_null(driver_find(game, "Resume"));
    driver_stop(game);
}

TEST(the_lab_explains_a_blow)
{
    Game *game = driver_start("lab");
    lab_open(game, catalogue_monster(game_catalogue(game), "beholder", NULL));
    driver_ticks(game, 1);
    driver_focus(game, "Long Sword +5");
    for (int i = 0; i < 100 && !driver_sees(game, "Two-Handed Sword against"); i++) {
        driver_key(game, KEY_DOWN);
    }
    assert_true(driver_sees(game, "3 to 18"));
    assert_true(driver_sees(game, "though it fills one square"));
    for (int i = 0; i < 100 && !driver_sees(game, "Dart +1 against"); i++) {
        driver_key(game, KEY_UP);
    }
    for (int i = 0; i < 100 && !driver_sees(game, "Dart +1 against"); i++) {
        driver_key(game, KEY_DOWN);
    }
    assert_true(driver_sees(game, "THAC0 19,") && driver_sees(game, "to hit at 2 squares"));
    assert_true(driver_sees(game, "from the weapon's plus") && !driver_sees(game, "1d2+1"));
    assert_screen_sound(game);
    driver_key(game, KEY_ESCAPE);

    lab_open(game, catalogue_monster(game_catalogue(game), "rakshasa", NULL));
    driver_ticks(game, 1);
    assert_true(driver_sees(game, "Blessed Quarrel against"));
    driver_click(game, "Wielder");
    assert_true(driver_sees(game, "Resists weak weapons"));
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(the_lab_finds_a_spell_and_a_monster_by_name)
{
    Game *game = driver_start("lab-spells");
    lab_open(game, NULL);
    driver_ticks(game, 1);
    driver_click(game, "Spells");
    driver_click(game, "Find a monster");
    driver_type(game, "OGRE");
    assert_null(driver_find(game, "Troll"));
    driver_click(game, "Find by name");
    driver_type(game, "fireb");
    assert_true(driver_sees(game, "Fireball against Ogre") && driver_sees(game, "2 to 30"));
    assert_screen_sound(game);
    driver_type(game, "zz");
    assert_true(driver_sees(game, "Nothing here has that name"));
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(the_lab_sets_a_monster_on_each_hero)
{
    Game *game = driver_start("lab-heroes");
    lab_open(game, catalogue_monster(game_catalogue(game), "troll", NULL));
    driver_ticks(game, 1);
    driver_click(game, "Against heroes");
    assert_true(driver_sees(game, "Its second attack"));
    assert_screen_sound(game);
    driver_click(game, "Heroes");
    assert_true(driver_sees(game, "Dunstan: Natural weapons"));
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(a_skirmish_shows_its_odds)
{
    Game *game = driver_start("odds");
    driver_click(game, "Skirmish");
    driver_click(game, "Previous first party");
    driver_key(game, '1');
    driver_click(game, "Crocodile");
    settle(game);
    assert_contains(driver_find(game, "Odds")->tooltip,
                    "0 won, 400 lost and 0 drawn of 400 fights");
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(pressing_the_chosen_cell_shows_its_usual_outcome)
{
    Game *game = open_arena("usual");
    const Board *board = screen_top_state(game);
    driver_key(game, '2');
    const Box grid = driver_find(game, "Squares")->box;
    const Point weakest_on_strongest = {grid.x, grid.y + grid.h - 1};
    driver_click_at(game, weakest_on_strongest, MOUSE_LEFT);
    assert_screen(game, "arena");
    driver_click_at(game, weakest_on_strongest, MOUSE_LEFT);
    assert_screen(game, "theatre");
    driver_key(game, KEY_ESCAPE);
    driver_key(game, KEY_ENTER);
    assert_screen(game, "theatre");

    char folder[PATH_SIZE];
    replay_folder(game_host(game)->save_folder, folder);
    ReplayIndex replays;
    assert_true(replay_index_read(folder, &replays, NULL));
    assert_true(replays.count > 0);
    for (const ReplayEntry *entry = replays.entries; entry < replays.entries + replays.count;
         entry++) {
        assert_string_equal(entry->facts.sides[entry->outcome.winner].name,
                            board->rows[0].standing.monster->name);
    }
    replay_index_free(&replays);
    driver_stop(game);
}
