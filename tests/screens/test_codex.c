/* The Codex: its articles, searches and filters, and the screen that shows them. */
#include "support/driver.h"

#include "screens/codex/reader.h"
#include "screens/codex/writing.h"
#include "support/content.h"
#include "support/test.h"

static Game *open_codex(void)
{
    Game *game = driver_start("codex");
    driver_click(game, "Codex");
    return game;
}

static const Reader *reader_of(const Game *game)
{
    assert_screen(game, "codex");
    return screen_top_state(game);
}

static const char *shown_name(const Game *game)
{
    return section_summary(game_catalogue(game), reader_of(game)->at.link).name;
}

static const Listing *listing_of(const Game *game)
{
    return &reader_of(game)->listings[reader_of(game)->at.link.section];
}

static bool lists_monster(const Game *game, const char *id)
{
    const Catalogue *catalogue = game_catalogue(game);
    const int row = (int)(catalogue_monster(catalogue, id, NULL) - catalogue->monsters);
    return listing_place(&reader_of(game)->listings[SECTION_MONSTERS], row) != NONE;
}

static void search_for(Game *game, const char *text)
{
    driver_click(game, "Search");
    driver_key(game, KEY_CTRL | 'a');
    driver_type(game, text);
}

static void filter(Game *game, const char *button, const char *option)
{
    driver_click(game, button);
    assert_screen_sound(game);
    driver_click(game, option);
}

/* A blank that names no rule is written as a question mark. */
static void assert_article_whole(const Catalogue *catalogue, Link link)
{
    static Article article;
    section_write(catalogue, link, &article);
    assert_true(article.count > 0);
    assert_false(article.is_cut_short);
    for (const Piece *piece = article.pieces; piece < article.pieces + article.count; piece++) {
        const char *texts[] = {article_words(&article, piece->text),
                               article_words(&article, piece->note)};
        for (int i = 0; i < COUNT_OF(texts); i++) {
            if (strpbrk(texts[i], "?{}") != NULL) {
                fail_msg("%s: %s", section_summary(catalogue, link).name, texts[i]);
            }
        }
        assert_true(!piece_is_link(piece) || section_holds(catalogue, piece->link));
    }
}

TEST(every_row_of_the_data_has_a_whole_article_whose_links_lead_somewhere)
{
    const Catalogue *catalogue = test_catalogue();
    int counts[SECTION_COUNT] = {0};
    for (Section section = 0; section < SECTION_COUNT; section++) {
        const SectionType *type = section_type(section);
        for (Link link = {section, 0}; link.row < type->row_count(catalogue); link.row++) {
            if (section_holds(catalogue, link)) {
                counts[section]++;
                const int cells = section_summary(catalogue, link).cell_count;
                assert_true(type->columns[cells - 1].heading != NULL &&
                            type->columns[cells].heading == NULL);
                assert_article_whole(catalogue, link);
            }
        }
    }
    assert_int_equal(counts[SECTION_MONSTERS], catalogue->monster_count);
    assert_int_equal(counts[SECTION_CLASSES], catalogue->heroes.class_count);
    assert_int_equal(counts[SECTION_SPELLS], catalogue->book.spell_count);
    assert_int_equal(counts[SECTION_WEAPONS] + counts[SECTION_ARMOUR] + counts[SECTION_ITEMS],
                     catalogue->item_count);
}

TEST(skills_and_magic_items_say_what_they_do)
{
    const Catalogue *catalogue = test_catalogue();
    assert_int_equal(query_match(catalogue, (Link){SECTION_SKILLS, SKILL_SINGING}, "pacified"),
                     MATCH_TEXT);
    static Article article;
    for (int row = 0; row < SKILL_COUNT; row++) {
        const Reference *affect = &catalogue->heroes.skills[row].affect;
        assert_string_equal(affect->index != NONE ? catalogue->book.affects[affect->index].id : "",
                            affect->id);
    }
    for (Link link = {SECTION_ITEMS, 0}; link.row < catalogue->item_count; link.row++) {
        if (section_holds(catalogue, link)) {
            section_write(catalogue, link, &article);
            const bool opens_with_weight =
                strstr(article_words(&article, article.pieces[0].text), "Weighs") != NULL;
            if (opens_with_weight && (article.count < 3 || article.pieces[2].kind != PIECE_GLOSS)) {
                fail_msg("%s is not explained", catalogue->items[link.row].name);
            }
        }
    }
}

static const char *figure_of(const Article *article, const char *caption)
{
    for (const Piece *piece = article->pieces; piece < article->pieces + article->count; piece++) {
        if (piece->kind == PIECE_FIGURE &&
            strcmp(article_words(article, piece->note), caption) == 0) {
            return article_words(article, piece->text);
        }
    }
    return "missing";
}

TEST(a_monster_shows_every_published_column)
{
    static const char *const cells[] = {"1:1", "26", "1", "19", "1d8"};
    static const char *const figures[][2] = {
        {"NPC Exp", "0"}, {"Str", "10"},   {"Dex", "18"},   {"Con", "10"},       {"Int", "10"},
        {"Wis", "10"},    {"Cha", "10"},   {"Cleric", "0"}, {"Druid", "0"},      {"Fighter", "5"},
        {"Paladin", "0"}, {"Ranger", "0"}, {"Thief", "6"},  {"Magic-user", "0"}, {"Monk", "0"},
    };
    Game *game = open_codex();
    const Summary summary = section_summary(game_catalogue(game), reader_of(game)->at.link);
    assert_string_equal(summary.name, "Fire Knife");
    for (int i = 0; i < COUNT_OF(cells); i++) {
        assert_string_equal(summary.cells[i].text, cells[i]);
    }
    for (int i = 0; i < COUNT_OF(figures); i++) {
        assert_string_equal(figure_of(&reader_of(game)->article, figures[i][0]), figures[i][1]);
    }
    assert_non_null(driver_find(game, "See Long Sword"));
    assert_non_null(driver_find(game, "See Leather Armor"));
    driver_stop(game);
}

TEST(a_search_turns_to_its_best_match_and_reads_the_articles)
{
    Game *game = open_codex();
    search_for(game, "FIREBALL");
    assert_int_equal(reader_of(game)->at.link.section, SECTION_SPELLS);
    assert_string_equal(shown_name(game), "Fireball");
    assert_true(lists_monster(game, "cynthia"));
    assert_false(lists_monster(game, "troll"));
    driver_key(game, KEY_ENTER);
    driver_key(game, '1');
    assert_int_equal(reader_of(game)->at.link.section, SECTION_MONSTERS);
    search_for(game, "6:68");
    assert_int_equal(listing_of(game)->count, 1);

    search_for(game, "%s ' 龍");
    assert_true(driver_sees(game, "Nothing here matches"));
    assert_screen_sound(game);
    driver_click(game, "Sort by Monster");
    driver_click(game, "Clear");
    assert_int_equal(listing_of(game)->count, game_catalogue(game)->monster_count);
    driver_stop(game);
}

TEST(filters_combine_and_columns_sort_both_ways)
{
    Game *game = open_codex();
    filter(game, "Filter by Size", "Large");
    filter(game, "Filter by Footprint", "1×1");
    assert_true(lists_monster(game, "beholder"));
    assert_false(lists_monster(game, "troll") || lists_monster(game, "fire-knife"));
    driver_click(game, "Clear");

    static const char *const bonuses[][3] = {
        {"Rangers", "ettin", "crocodile"},      {"Dwarves", "troll", "crocodile"},
        {"Gnomes", "ettin", "crocodile"},       {"Flame Tongue", "troll", "ettin"},
        {"Frost Brand", "salamander", "troll"}, {"Dragon Slayer", "black-dragon", "troll"},
    };
    for (int i = 0; i < COUNT_OF(bonuses); i++) {
        filter(game, "Filter by Bonus", bonuses[i][0]);
        assert_true(lists_monster(game, bonuses[i][1]));
        assert_false(lists_monster(game, bonuses[i][2]));
    }
    filter(game, "Filter by Bonus", "Any");
    filter(game, "Filter by Affect", "Eye rays");
    assert_string_equal(shown_name(game), "Beholder");
    driver_click(game, "Clear");

    const Monster *monsters = game_catalogue(game)->monsters;
    for (int sign = 1; sign >= -1; sign -= 2) {
        driver_click(game, "Sort by HP");
        const Hit *hits = listing_of(game)->hits;
        for (int i = 1; i < listing_of(game)->count; i++) {
            assert_true(sign * monsters[hits[i - 1].row].hp >= sign * monsters[hits[i].row].hp);
        }
    }
    driver_stop(game);
}

TEST(a_link_is_followed_and_returned_from_by_keyboard)
{
    Game *game = open_codex();
    driver_key(game, 's');
    driver_type(game, "plume 35");
    driver_focus(game, "See Broad Sword");
    driver_key(game, KEY_ENTER);
    assert_string_equal(shown_name(game), "Broad Sword");
    assert_string_equal(reader_of(game)->at.search, "");
    driver_key(game, KEY_DOWN);
    assert_string_not_equal(shown_name(game), "Broad Sword");
    driver_key(game, 'b');
    assert_string_equal(shown_name(game), "Red Plume");
    assert_string_equal(reader_of(game)->at.search, "plume 35");
    driver_key(game, 'd');
    assert_true(driver_sees(game, "Red Plume"));
    driver_key(game, KEY_ESCAPE);
    driver_key(game, KEY_ESCAPE);
    assert_int_equal(listing_of(game)->count, game_catalogue(game)->monster_count);
    assert_string_equal(shown_name(game), "Red Plume");
    driver_key(game, KEY_ESCAPE);
    assert_screen(game, "title");
    driver_stop(game);
}

TEST(paging_shows_every_level_of_a_table)
{
    Game *game = open_codex();
    driver_click(game, "Levels");
    const LevelRow *row = levels_row(&game_catalogue(game)->heroes.level_tables[0], "fighter");
    driver_focus(game, "See Dwarf");
    for (int level = 0; level < row->level_count; level++) {
        const Term score = term_number(row->scores[level]);
        if (driver_find(game, score.text) == NULL) {
            driver_key(game, KEY_PAGE_DOWN);
        }
        assert_non_null(driver_find(game, score.text));
    }
    driver_stop(game);
}

TEST(every_section_is_sound_at_both_ends)
{
    Game *game = open_codex();
    for (Section section = 0; section < SECTION_COUNT; section++) {
        driver_click(game, section_type(section)->name);
        assert_screen_sound(game);
        driver_key(game, KEY_END);
        const Listing *listing = listing_of(game);
        assert_int_equal(reader_of(game)->at.link.row, listing->hits[listing->count - 1].row);
        assert_screen_sound(game);
    }
    driver_stop(game);
}

TEST(a_search_ignores_case_and_composition)
{
    scratch_file("umlaut/monsters.csv", "id,like,name\nwarden,troll,Großer Überwächter\n");
    const TestPath mod = scratch_path("umlaut");
    Faults faults = {0};
    Catalogue *catalogue = catalogue_open((Folders){(const char *[]){mod.text}, 1}, &faults);
    const Link link = {SECTION_MONSTERS,
                       (int)(catalogue_monster(catalogue, "warden", NULL) - catalogue->monsters)};
    assert_int_equal(query_match(catalogue, link, "überw"), MATCH_NAME);
    assert_int_equal(query_match(catalogue, link, "GROSSER u\u0308berwa\u0308chter"),
                     MATCH_WHOLE_NAME);
    assert_int_equal(query_match(catalogue, link, "chter"), MATCH_NONE);
    faults_free(&faults);
    catalogue_free(catalogue);
}

TEST(perks_are_filtered_and_linked_both_ways)
{
    const Catalogue *catalogue = test_catalogue();
    const Perk *shove = hero_tables_perk(&catalogue->heroes, "shove", NULL);
    const Link link = {SECTION_PERKS, (int)(shove - catalogue->heroes.perks)};
    assert_false(query_admits(catalogue, link, &(Sieve){.choices = {1}}));
    assert_true(query_admits(catalogue, link, &(Sieve){.choices = {2}}));

    Game *game = open_codex();
    driver_key(game, 'p');
    search_for(game, "rage");
    assert_string_equal(shown_name(game), "Rage");
    assert_screen_sound(game);
    driver_stop(game);

    static Article article;
    for (Link perk = {SECTION_PERKS, 0}; perk.row < catalogue->heroes.perk_count; perk.row++) {
        section_write(catalogue, perk, &article);
        for (const Piece *piece = article.pieces; piece < article.pieces + article.count; piece++) {
            static Article other;
            bool links_back = !piece_is_link(piece);
            if (!links_back) {
                section_write(catalogue, piece->link, &other);
            }
            for (int i = 0; !links_back && i < other.count; i++) {
                links_back =
                    piece_is_link(&other.pieces[i]) && link_equals(other.pieces[i].link, perk);
            }
            assert_true(links_back);
        }
    }
}
