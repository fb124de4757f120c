/* Everything in data/ has art, and none of it is a copy of another's. */
#include "base/hash.h"
#include "game/campaign/trappings.h"
#include "game/icons.h"
#include "game/looks.h"
#include "render/raster.h"
#include "render/svg.h"
#include "support/check.h"
#include "support/easel.h"
#include "support/heroes.h"

enum {
    CLAIMS_MAX = 512,
    FAULTS_SIZE = 4096,
    FIGURE_BYTES_MAX = 12 * 1024,
};

static const float THUMBNAIL = 0.25F; /* pixels a unit */

/* Who has laid claim to each drawing, and what has gone wrong so far. */
typedef struct {
    int count;
    uint64_t hashes[CLAIMS_MAX];
    char owners[CLAIMS_MAX][NAME_SIZE];
    char faults[FAULTS_SIZE];
} Claims;

typedef enum {
    BY_COLOURS,
    BY_OUTLINE, /* so that a recoloured copy is still a copy */
} Likeness;

static char *read_art(const char *folder, const char *name)
{
    char picture[PATH_SIZE];
    text_format(picture, sizeof picture, "%s/%s", folder, name);
    return svg_read(AZUREFIRE_CHECKOUT, picture);
}

/* Of the pixels, since a copy may differ in its text. 0 for a drawing that is missing or blank. */
static uint64_t drawing_hash(const char *svg, Likeness likeness)
{
    SDL_Surface *surface = svg_rasterise(svg, THUMBNAIL);
    if (surface == NULL) {
        return 0;
    }
    const uint64_t colours = hash_pixels(surface);
    surface = raster_flood(surface, COLOUR_WHITE);
    const uint64_t outline = hash_pixels(surface);
    SDL_Surface *blank = raster_create(surface->w, surface->h);
    const bool is_blank = outline == hash_pixels(blank);
    SDL_FreeSurface(blank);
    SDL_FreeSurface(surface);
    return is_blank ? 0 : likeness == BY_OUTLINE ? outline : colours;
}

static uint64_t art_hash(Claims *claims, const char *folder, const char *name, Likeness likeness)
{
    char *svg = read_art(folder, name);
    const uint64_t hash = drawing_hash(svg, likeness);
    free(svg);
    if (hash == 0) {
        text_append(claims->faults, FAULTS_SIZE, "%s/%s.svg is missing or blank\n", folder, name);
    }
    return hash;
}

static uint64_t icon_hash(Claims *claims, const char *icon)
{
    const IconParts parts = icon_parts(icon);
    const uint64_t emblem = art_hash(claims, "icons", parts.emblem, BY_COLOURS);
    return parts.badge[0] == '\0' ? emblem
                                  : hash_number(hash_number(HASH_START, emblem),
                                                art_hash(claims, "icons", parts.badge, BY_COLOURS));
}

static void claim(Claims *claims, const char *owner, uint64_t hash)
{
    for (int i = 0; hash != 0 && i < claims->count; i++) {
        if (claims->hashes[i] == hash && strcmp(claims->owners[i], owner) != 0) {
            text_append(claims->faults, FAULTS_SIZE, "%s looks like %s\n", owner,
                        claims->owners[i]);
        }
    }
    assert_true(claims->count < CLAIMS_MAX);
    claims->hashes[claims->count] = hash;
    text_copy(claims->owners[claims->count++], NAME_SIZE, owner);
}

/* Rows of one name are one monster, met in several places. */
static void every_monster_has_an_outline_of_its_own(void **state)
{
    (void)state;
    const Catalogue *catalogue = test_catalogue();
    Claims claims = {0};
    claim(&claims, "the stand-in", art_hash(&claims, "monsters", "unknown", BY_OUTLINE));
    for (int i = 0; i < catalogue->monster_count; i++) {
        const Monster *monster = &catalogue->monsters[i];
        claim(&claims, monster->name, art_hash(&claims, "monsters", monster->art, BY_OUTLINE));
    }
    assert_string_equal(claims.faults, "");
}

static void every_monster_is_small_and_uses_only_what_the_loader_draws(void **state)
{
    (void)state;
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

static void every_class_and_head_is_its_own(void **state)
{
    (void)state;
    const HeroTables *tables = &test_catalogue()->heroes;
    Claims claims = {0};
    for (int i = 0; i < tables->class_count; i++) {
        const HeroClass *row = &tables->classes[i];
        claim(&claims, row->id, art_hash(&claims, "doll/classes", row->art, BY_OUTLINE));
    }
    for (int i = 1; i <= HEAD_COUNT; i++) {
        char head[ID_SIZE];
        text_format(head, sizeof head, "%d", i);
        claim(&claims, head, art_hash(&claims, "doll/heads", head, BY_OUTLINE));
    }
    assert_string_equal(claims.faults, "");
}

/* Arms and armour go by their type: a Long Sword +1 looks like any other sword. */
static void every_magic_item_and_type_of_gear_has_its_own_art(void **state)
{
    (void)state;
    const Catalogue *catalogue = test_catalogue();
    Claims claims = {0};
    for (int i = 0; i < catalogue->item_count; i++) {
        const Item *item = &catalogue->items[i];
        const char *owner = item->kind <= ITEM_SHIELD ? item->art : item->id;
        claim(&claims, owner, icon_hash(&claims, icon_of_item(item)));
        if (item_is_weapon(item) || item->kind == ITEM_ARMOUR) {
            const char *folder = item_is_weapon(item) ? "doll/weapons" : "doll/armour";
            claim(&claims, owner, art_hash(&claims, folder, item->art, BY_COLOURS));
        }
    }
    assert_string_equal(claims.faults, "");
}

static void an_unidentified_item_s_icon_keeps_its_secret(void **state)
{
    (void)state;
    static const char *const PAIRS[][2] = {
        {"gauntlets-of-dexterity", "gauntlets-of-fumbling"},
        {"potion-of-speed", "potion-of-healing"},
        {"wand-of-fireballs", "wand-of-lightning"},
        {"long-sword-5", "cursed-long-sword"},
    };
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        const Find one = {.gear.item = test_item(PAIRS[i][0]), .is_unidentified = true};
        const Find other = {.gear.item = test_item(PAIRS[i][1]), .is_unidentified = true};
        assert_string_equal(icon_of_find(one), icon_of_find(other));
    }
}

static void every_spell_has_its_own_icon(void **state)
{
    (void)state;
    const Rulebook *book = &test_catalogue()->book;
    Claims claims = {0};
    for (int i = 0; i < book->spell_count; i++) {
        claim(&claims, book->spells[i].id, icon_hash(&claims, book->spells[i].icon));
    }
    assert_string_equal(claims.faults, "");
}

static void every_condition_has_its_own_icon(void **state)
{
    (void)state;
    const Rulebook *book = &test_catalogue()->book;
    Claims claims = {0};
    for (int i = 0; i < book->affect_count; i++) {
        claim(&claims, book->affects[i].id, icon_hash(&claims, book->affects[i].icon));
    }
    assert_string_equal(claims.faults, "");
}

static void every_skill_has_its_own_icon(void **state)
{
    (void)state;
    const HeroTables *tables = &test_catalogue()->heroes;
    Claims claims = {0};
    for (int i = 0; i < SKILL_COUNT; i++) {
        claim(&claims, tables->skills[i].id, icon_hash(&claims, tables->skills[i].icon));
    }
    assert_string_equal(claims.faults, "");
}

/* A prop may stand on another terrain's floor. */
static void every_terrain_has_its_own_art(void **state)
{
    (void)state;
    const Catalogue *catalogue = test_catalogue();
    Claims claims = {0};
    for (int i = 0; i < catalogue->terrain_count; i++) {
        const Terrain *row = &catalogue->terrains[i];
        const bool has_prop = row->prop[0] != '\0';
        claim(&claims, row->id,
              art_hash(&claims, "terrain", has_prop ? row->prop : row->floor, BY_COLOURS));
        if (has_prop && row->floor[0] != '\0') {
            art_hash(&claims, "terrain", row->floor, BY_COLOURS);
        }
    }
    assert_string_equal(claims.faults, "");
}

static void a_map_s_local_ground_changes_its_look_and_not_its_play(void **state)
{
    (void)state;
    const Catalogue *catalogue = test_catalogue();
    char text[] = "ground: snow\nfirst: 0, 0, east\nsecond: 1, 0, west\n\n,.";
    Map map;
    assert_true(map_parse(text, "drift.txt", catalogue->terrains, catalogue->terrain_count, &map,
                          &(Faults){0}));
    assert_string_equal(map_terrain(&map, (Square){0, 0})->id, "snow");
    assert_string_equal(map_terrain(&map, (Square){1, 0})->id, "flagstone");
    const Terrain *end = catalogue->terrains + catalogue->terrain_count;
    for (const Terrain *local = catalogue->terrains; local < end; local++) {
        for (const Terrain *plain = local + 1; plain < end; plain++) {
            assert_true(local->glyph[0] != plain->glyph[0] ||
                        (local->cost == plain->cost && local->eased_by == plain->eased_by));
        }
    }
}

static void a_missing_file_and_a_recoloured_copy_are_both_found(void **state)
{
    (void)state;
    Claims claims = {0};
    claim(&claims, "ghost", art_hash(&claims, "monsters", "ghost", BY_OUTLINE));
    claim(&claims, "red ray", art_hash(&claims, "icons", "force-ray", BY_OUTLINE));
    claim(&claims, "green ray", art_hash(&claims, "icons", "death-ray", BY_OUTLINE));
    assert_string_equal(claims.faults,
                        "monsters/ghost.svg is missing or blank\ngreen ray looks like red ray\n");
    assert_int_equal(drawing_hash("<svg width=\"64\" height=\"64\"></svg>", BY_COLOURS), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_monster_has_an_outline_of_its_own),
        cmocka_unit_test(every_monster_is_small_and_uses_only_what_the_loader_draws),
        cmocka_unit_test(every_class_and_head_is_its_own),
        cmocka_unit_test(every_magic_item_and_type_of_gear_has_its_own_art),
        cmocka_unit_test(an_unidentified_item_s_icon_keeps_its_secret),
        cmocka_unit_test(every_spell_has_its_own_icon),
        cmocka_unit_test(every_condition_has_its_own_icon),
        cmocka_unit_test(every_skill_has_its_own_icon),
        cmocka_unit_test(every_terrain_has_its_own_art),
        cmocka_unit_test(a_map_s_local_ground_changes_its_look_and_not_its_play),
        cmocka_unit_test(a_missing_file_and_a_recoloured_copy_are_both_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
