/* Everything in data/ has art, and none of it is a copy of another's. */
#include "campaign/stash.h"
#include "render/raster.h"
#include "render/svg.h"
#include "screens/common/campaign_panels.h"
#include "support/heroes.h"
#include "support/test.h"
#include "view/icons.h"
#include "view/looks.h"

#include <math.h>

enum {
    CLAIMS_MAX = 256,
    FAULTS_SIZE = 4096,
    FIGURE_BYTES_MAX = 12 * 1024,
    PRINT_SIDE = 128,
    WORD_BITS = 64,
    PRINT_WORDS = PRINT_SIDE * PRINT_SIDE / WORD_BITS,
    LIKENESS_MAX = 80, /* per cent */
};

/* Where a drawing's lines run, a bit a pixel. It is taken from the pixels, since a copy may differ
 * in its text, and it holds no colour, so that a recoloured copy is still a copy. */
typedef struct {
    uint64_t words[PRINT_WORDS];
} Print;

/* Who has laid claim to each drawing, and what has gone wrong so far. */
typedef struct {
    int count;
    Print prints[CLAIMS_MAX];
    char owners[CLAIMS_MAX][NAME_SIZE];
    char faults[FAULTS_SIZE];
} Claims;

typedef enum {
    BY_LINES, /* wherever one colour meets another */
    BY_OUTLINE,
} Likeness;

static char *read_art(const char *folder, const char *name)
{
    char picture[PATH_SIZE];
    text_format(picture, sizeof picture, "%s/%s", folder, name);
    return svg_read(AZUREFIRE_CHECKOUT, picture);
}

static uint32_t seen_at(const SDL_Surface *surface, int x, int y)
{
    const uint32_t pixel = raster_row(surface, y)[x];
    return pixel >> 24U == 0 ? 0 : pixel;
}

/* Marks the drawing on the print, `side` pixels across and `corner` in from the top left. False for
 * one that is missing or blank. */
static bool trace(Print *print, const char *svg, Likeness likeness, int corner, int side)
{
    if (svg == NULL) {
        return false;
    }
    const float longest = fmaxf(strtof(svg_attribute(svg, "width"), NULL),
                                strtof(svg_attribute(svg, "height"), NULL));
    SDL_Surface *surface = svg_rasterise(svg, (float)side / longest);
    assert_non_null(surface);
    surface = likeness == BY_OUTLINE ? raster_flood(surface, COLOUR_WHITE) : surface;
    bool has_lines = false;
    for (int y = 1; y < surface->h; y++) {
        for (int x = 1; x < surface->w; x++) {
            const uint32_t here = seen_at(surface, x, y);
            const bool is_line =
                here != seen_at(surface, x - 1, y) || here != seen_at(surface, x, y - 1);
            const unsigned place = (unsigned)((corner + y) * PRINT_SIDE + corner + x);
            const uint64_t bit = UINT64_C(1) << place % WORD_BITS;
            uint64_t *word = &print->words[place / WORD_BITS];
            if (is_line) {
                *word |= bit;
            } else if (here != 0) {
                *word &= ~bit;
            }
            has_lines |= is_line;
        }
    }
    SDL_FreeSurface(surface);
    return has_lines;
}

static void trace_file(Claims *claims, Print *print, const char *folder, const char *name,
                       Likeness likeness, int side)
{
    char *svg = read_art(folder, name);
    if (!trace(print, svg, likeness, PRINT_SIDE - side, side)) {
        text_append(claims->faults, FAULTS_SIZE, "%s/%s.svg is missing or blank\n", folder, name);
    }
    free(svg);
}

static Print art_print(Claims *claims, const char *folder, const char *name, Likeness likeness)
{
    Print print = {0};
    trace_file(claims, &print, folder, name, likeness, PRINT_SIDE);
    return print;
}

static Print icon_print(Claims *claims, const char *icon)
{
    const int badge_side = PRINT_SIDE * 3 / 5;
    char *whole = read_art("icons", icon);
    const bool is_whole = whole != NULL;
    free(whole);
    const IconParts parts = icon_parts(icon);
    Print print = art_print(claims, "icons", is_whole ? icon : parts.emblem, BY_LINES);
    if (!is_whole && parts.badge[0] != '\0') {
        trace_file(claims, &print, "icons", parts.badge, BY_LINES, badge_side);
    }
    return print;
}

static int count_bits(uint64_t bits)
{
    int count = 0;
    for (; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}

/* The per cent of their lines that two drawings share. */
static int likeness_of(const Print *a, const Print *b)
{
    int both = 0;
    int either = 0;
    for (int i = 0; i < PRINT_WORDS; i++) {
        both += count_bits(a->words[i] & b->words[i]);
        either += count_bits(a->words[i] | b->words[i]);
    }
    return 100 * both / int_max(1, either);
}

static void claim(Claims *claims, const char *owner, Print print)
{
    for (int i = 0; i < claims->count; i++) {
        if (strcmp(claims->owners[i], owner) != 0 &&
            likeness_of(&claims->prints[i], &print) > LIKENESS_MAX) {
            text_append(claims->faults, FAULTS_SIZE, "%s looks like %s\n", owner,
                        claims->owners[i]);
        }
    }
    assert_true(claims->count < CLAIMS_MAX);
    claims->prints[claims->count] = print;
    text_copy(claims->owners[claims->count++], NAME_SIZE, owner);
}

/* Rows of one name are one monster, met in several places. */
TEST(every_monster_has_an_outline_of_its_own)
{
    const Catalogue *catalogue = test_catalogue();
    Claims claims = {0};
    claim(&claims, "the stand-in", art_print(&claims, "monsters", "unknown", BY_OUTLINE));
    for (int i = 0; i < catalogue->monster_count; i++) {
        const Monster *monster = &catalogue->monsters[i];
        claim(&claims, monster->name, art_print(&claims, "monsters", monster->art, BY_OUTLINE));
    }
    assert_string_equal(claims.faults, "");
}

TEST(every_monster_is_small_and_uses_only_what_the_loader_draws)
{
    static const char *const IGNORED[] = {"<use", "<text", "<filter", "<clipPath", "rgba("};
    const Catalogue *catalogue = test_catalogue();
    for (int i = 0; i < catalogue->monster_count; i++) {
        char *svg = read_art("monsters", catalogue->monsters[i].art);
        assert_non_null(svg);
        bool is_sound = strlen(svg) <= FIGURE_BYTES_MAX;
        for (int j = 0; j < COUNT_OF(IGNORED); j++) {
            is_sound &= strstr(svg, IGNORED[j]) == NULL;
        }
        free(svg);
        if (!is_sound) {
            fail_msg("%s is too long, or has what the loader ignores", catalogue->monsters[i].art);
        }
    }
}

TEST(every_class_and_head_is_its_own)
{
    const HeroTables *tables = &test_catalogue()->heroes;
    Claims claims = {0};
    for (int i = 0; i < tables->class_count; i++) {
        const HeroClass *row = &tables->classes[i];
        claim(&claims, row->id, art_print(&claims, "doll/classes", row->art, BY_OUTLINE));
    }
    for (int i = 1; i <= HEAD_COUNT; i++) {
        char head[ID_SIZE];
        text_format(head, sizeof head, "%d", i);
        claim(&claims, head, art_print(&claims, "doll/heads", head, BY_OUTLINE));
    }
    assert_string_equal(claims.faults, "");
}

/* Each item and spell has a whole file to itself: a badge on a shared emblem will not do. */
TEST(every_item_has_its_own_icon)
{
    const Catalogue *catalogue = test_catalogue();
    Claims claims = {0};
    for (int i = 0; i < catalogue->item_count; i++) {
        const Item *item = &catalogue->items[i];
        assert_string_equal(icon_of_item(item), item->id);
        claim(&claims, item->id, art_print(&claims, "icons", item->id, BY_LINES));
    }
    assert_string_equal(claims.faults, "");
}

TEST(every_type_of_gear_has_an_icon_and_shows_on_a_hero)
{
    const Catalogue *catalogue = test_catalogue();
    Claims claims = {0};
    for (int i = 0; i < catalogue->item_count; i++) {
        Item item = catalogue->items[i];
        item.has_own_icon = false;
        icon_print(&claims, icon_of_item(&item));
        if (item_is_weapon(&item) || item.kind == ITEM_ARMOUR) {
            const char *folder = item_is_weapon(&item) ? "doll/weapons" : "doll/armour";
            claim(&claims, item.art, art_print(&claims, folder, item.art, BY_LINES));
        }
    }
    assert_string_equal(claims.faults, "");
}

TEST(an_unidentified_item_keeps_its_secret)
{
    static const char *const PAIRS[][2] = {
        {"gauntlets-of-dexterity", "gauntlets-of-fumbling"},
        {"potion-of-speed", "potion-of-healing"},
        {"wand-of-fireballs", "wand-of-lightning"},
        {"long-sword-5", "cursed-long-sword"},
        {"plate-mail-3", "plate-mail-of-vulnerability"},
        {"ioun-stone-of-wisdom", "ioun-stone-of-strength"},
    };
    const Campaign campaign = {.catalogue = test_catalogue()};
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        const Find one = {.gear.item = test_item(PAIRS[i][0]), .is_unidentified = true};
        const Find other = {.gear.item = test_item(PAIRS[i][1]), .is_unidentified = true};
        assert_string_equal(icon_of_find(one), icon_of_find(other));
        assert_string_equal(find_name(&campaign, one).text, find_name(&campaign, other).text);
    }
}

TEST(every_spell_has_its_own_icon)
{
    const Rulebook *book = &test_catalogue()->book;
    Claims claims = {0};
    for (int i = 0; i < book->spell_count; i++) {
        claim(&claims, book->spells[i].id,
              art_print(&claims, "icons", book->spells[i].icon, BY_LINES));
    }
    assert_string_equal(claims.faults, "");
}

TEST(every_condition_has_its_own_icon)
{
    const Rulebook *book = &test_catalogue()->book;
    Claims claims = {0};
    for (int i = 0; i < book->affect_count; i++) {
        claim(&claims, book->affects[i].id, icon_print(&claims, book->affects[i].icon));
    }
    assert_string_equal(claims.faults, "");
}

static void assert_grants_have_files(Claims *claims, const Rulebook *book, const Effects *effects)
{
    for (int i = 0; i < effects->count; i++) {
        const int affect = effects->list[i].affect.index;
        if (affect != NONE) {
            art_print(claims, "icons", book->affects[affect].icon, BY_LINES);
        }
    }
    assert_string_equal(claims->faults, "");
}

/* Those are drawn on the creature, too small for a badge to be made out. */
TEST(every_condition_that_can_be_gained_has_a_whole_icon)
{
    const Rulebook *book = &test_catalogue()->book;
    Claims claims = {0};
    for (int i = 0; i < book->spell_count; i++) {
        assert_grants_have_files(&claims, book, &book->spells[i].effects);
    }
    for (int i = 0; i < book->affect_count; i++) {
        assert_grants_have_files(&claims, book, &book->affects[i].effects);
    }
}

TEST(every_skill_has_its_own_icon)
{
    const HeroTables *tables = &test_catalogue()->heroes;
    Claims claims = {0};
    for (int i = 0; i < SKILL_COUNT; i++) {
        claim(&claims, tables->skills[i].id, icon_print(&claims, tables->skills[i].icon));
    }
    assert_string_equal(claims.faults, "");
}

/* A prop may stand on another terrain's floor. */
TEST(every_terrain_has_its_own_art)
{
    const Catalogue *catalogue = test_catalogue();
    Claims claims = {0};
    for (int i = 0; i < catalogue->terrain_count; i++) {
        const Terrain *row = &catalogue->terrains[i];
        const bool has_prop = row->prop[0] != '\0';
        claim(&claims, row->id,
              art_print(&claims, "terrain", has_prop ? row->prop : row->floor, BY_LINES));
        if (has_prop && row->floor[0] != '\0') {
            art_print(&claims, "terrain", row->floor, BY_LINES);
        }
    }
    assert_string_equal(claims.faults, "");
}

TEST(a_map_s_local_ground_changes_its_look_and_not_its_play)
{
    const Catalogue *catalogue = test_catalogue();
    char text[] = "ground: snow\nfirst: 0, 0, east\nsecond: 1, 0, west\n\n,.";
    Map map;
    assert_true(map_parse(text, "drift.txt", catalogue->terrains, catalogue->terrain_count, &map,
                          &(Faults){0}));
    assert_string_equal(ground_terrain(map_ground(&map), (Square){0, 0})->id, "snow");
    assert_string_equal(ground_terrain(map_ground(&map), (Square){1, 0})->id, "flagstone");
    const Terrain *end = catalogue->terrains + catalogue->terrain_count;
    for (const Terrain *local = catalogue->terrains; local < end; local++) {
        for (const Terrain *plain = local + 1; plain < end; plain++) {
            assert_true(local->glyph[0] != plain->glyph[0] ||
                        (local->cost == plain->cost && local->eased_by.own == plain->eased_by.own));
        }
    }
}

static Print print_of_disc(const char *colour, const char *ornament)
{
    char svg[FAULTS_SIZE];
    text_format(svg, sizeof svg,
                "<svg width=\"64\" height=\"64\"><circle cx=\"32\" cy=\"32\" r=\"28\" "
                "fill=\"%s\" stroke=\"#000\" stroke-width=\"3\"/><path d=\"%s\"/></svg>",
                colour, ornament);
    Print print = {0};
    assert_true(trace(&print, svg, BY_LINES, 0, PRINT_SIDE));
    return print;
}

TEST(a_missing_file_and_a_recoloured_or_retouched_copy_are_all_found)
{
    Claims claims = {0};
    claim(&claims, "ghost", art_print(&claims, "monsters", "ghost", BY_OUTLINE));
    claim(&claims, "red", print_of_disc("#f00", ""));
    claim(&claims, "green", print_of_disc("#0f0", "M30 30h3v3Z"));
    claim(&claims, "blazoned", print_of_disc("#f00", "M32 8L46 52L10 24H54L18 52Z"));
    assert_string_equal(claims.faults,
                        "monsters/ghost.svg is missing or blank\ngreen looks like red\n");
    assert_false(
        trace(&(Print){0}, "<svg width=\"64\" height=\"64\"></svg>", BY_LINES, 0, PRINT_SIDE));
}
