/* One mod with a mistake of every kind in it: each must be reported, at its place, with its cause.
 */
#include "content/catalogue.h"
#include "support/mods.h"
#include "support/recording.h"
#include "support/test.h"

#define MAP_HEADING "first: 0, 0, east\nsecond: 2, 0, west\n"

/* A table's rows follow its header in this order. A map is a whole file. */
typedef struct {
    const char *file, *text, *complaint;
} Mistake;

static const char *const HEADERS[][2] = {
    {"affects.tsv", "id\tname\teffects"},
    {"spells.tsv", "id\tlike\trange\tlingers\teffects\ttags\ttouch"},
    {"weapons.tsv", "id\tkind"},
    {"armour.tsv", "id\tkind"},
    {"items.tsv", "id\tname\tkind\tstat_bonus"},
    {"monsters.tsv", "id\tlike\tstr\tspells"},
};

static const Mistake MISTAKES[] = {
    {"affects.tsv", "a\tA\tto_hit 1 colour=red", "an effect has no key \"colour\""},
    {"affects.tsv", "b\tB\tto_hit 1; hit: grant 2", "effect 2: grant needs affect="},
    {"affects.tsv", "c\tC\thit: cast", "cast needs spell="},
    {"affects.tsv", "d\tD\texpiry: kill", "kill needs status="},
    {"affects.tsv", "e\tE\tturn: to_hit 1", "to_hit holds always, and takes no moment"},
    {"affects.tsv", "f\tF\tteatime: heal 1", "teatime"},
    {"affects.tsv", "g\tG\texplode 1", "explode"},
    {"affects.tsv", "h\tH\tac 1;ac 1;ac 1;ac 1;ac 1;ac 1;ac 1;ac 1;ac 1", "limit of 8 effects"},
    {"affects.tsv", "i\t\tac 1", "needs this, or `like`"},
    {"affects.tsv", "\tNameless\tac 1", "the row has no id"},
    {"affects.tsv", "held\tHeld", NULL},
    {"affects.tsv", "held\tHeld again", "\"held\" is already on line 12"},
    {"spells.tsv", "a\tfireball\t2L+3L", "\"2L+3L\" is not a formula"},
    {"spells.tsv", "b\tfireball\t\t3", "only a spell with the shape \"block\" can linger"},
    {"spells.tsv", "c\tfireball\t\t\tto_hit 1", "effect 1 belongs in an affect"},
    {"spells.tsv", "d\tfirebal", "did you mean fireball"},
    {"spells.tsv", "e\tfireball\t\t\t\tfire,frost", "frost"},
    {"spells.tsv", "f\tfireball\t\t\t\t\tperhaps", "\"perhaps\" is neither yes nor no"},
    {"weapons.tsv", "club\tpotion", "\"potion\" is not a kind of weapon"},
    {"armour.tsv", "padded-armor\twand", "\"wand\" is not a kind of armour"},
    {"items.tsv", "a\tA\twand", "a wand needs a spell"},
    {"items.tsv", "b\tB\tshield", "a shield belongs among the weapons or armour"},
    {"items.tsv", "c\tC\tring\t99", "\"99\" is not a whole number from -30 to 30"},
    {"items.tsv", "d\tD\tring\t1, 2 at noon", "the number after \"2 at\""},
    {"monsters.tsv", "a\togre\t19(50)", "\"19(50)\" is not a Strength"},
    {"monsters.tsv", "b\togre\t\tfireball (0)", "the count of \"fireball\" must be from 1 to 120"},
    {"maps/a.txt", "first: 0, 0, up\n\n...", "\"0, 0, up\" is not a start"},
    {"maps/b.txt", MAP_HEADING "\n...\n..", "the row has 2 squares, but the first has 3"},
    {"maps/c.txt", MAP_HEADING, "the map has no grid"},
    {"maps/d.txt", MAP_HEADING "\n..#", "the second side's start, 2, 0, is blocked"},
    {"maps/e.txt", "first: 0, 0, east\nsecond: 0, 0, west\n\n...", "two different starts"},
    {"maps/half.txt", "second: 2, 0, west\n\n...", "needs a start such as \"first: "},
    {"maps/twice.txt", MAP_HEADING "first: 1, 0, east\n\n...", "\"first:\" is given twice"},
    {"maps/gap.txt", MAP_HEADING "\n# #\n...", "no terrain has the glyph \" \" (square 1)"},
    {"maps/slip.txt", MAP_HEADING "\n#Q#\n...", "no terrain has the glyph \"Q\" (square 1)"},
    {"maps/dots.txt", MAP_HEADING "\n...\n.…", "no terrain has the glyph \"…\" (square 1)"},
    {"maps/lava.txt", MAP_HEADING "ground: lava\n\n...", "no terrain has the id \"lava\""},
    {"maps/rivals.txt", MAP_HEADING "ground: slate, marble\n\n...", "slate and marble both have"},
    {"maps/f.txt", MAP_HEADING "weather: wet\n\n...", "\"weather\" is not one of"},
    {"maps/g.txt", MAP_HEADING "exit: 1, 0, 5, 0\n\n...", "runs off the map"},
    {"maps/h.txt", MAP_HEADING "exit: 1, 0, 1, 0\n\n.#.", "has no square to stand on"},
    {"maps/i.txt", MAP_HEADING "traps: pit\n\n...", "is not a list of traps"},
    {"maps/j.txt", MAP_HEADING "traps: 1, 0, pit\n\n.#.", "the trap at 1, 0 is in a wall"},
    {"maps/k.txt", MAP_HEADING "traps: 1, 0, pit; 1, 0, snare\n\n...", "two traps at 1, 0"},
};

/* Returns the mistake's line in its table, or 0 for a map. */
static int write_file_up_to(int last)
{
    const char *file = MISTAKES[last].file;
    char text[2048] = "";
    for (int i = 0; i < COUNT_OF(HEADERS); i++) {
        if (strcmp(HEADERS[i][0], file) == 0) {
            text_format(text, sizeof text, "%s\n", HEADERS[i][1]);
        }
    }
    const bool is_table = text[0] != '\0';
    int line = 1;
    for (int i = 0; i <= last; i++) {
        if (strcmp(MISTAKES[i].file, file) == 0) {
            text_append(text, sizeof text, "%s\n", MISTAKES[i].text);
            line++;
        }
    }
    char name[NAME_SIZE];
    text_format(name, sizeof name, "faulty/%s", file);
    scratch_file(name, text);
    return is_table ? line : 0;
}

static const char *fault_at(const Faults *faults, const char *file, int line)
{
    char place[NAME_SIZE];
    text_format(place, sizeof place, line > 0 ? "/%s, line %d" : "/%s", file, line);
    for (int i = 0; i < faults->kept_count; i++) {
        const char *found = strstr(faults->kept[i].message, place);
        if (found != NULL && strchr(",:", found[strlen(place)]) != NULL) {
            return found;
        }
    }
    return NULL;
}

TEST(every_mistake_is_reported_at_once)
{
    int lines[COUNT_OF(MISTAKES)];
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        lines[i] = write_file_up_to(i);
    }
    Faults faults = {0};
    assert_null(open_mod("faulty", &faults));
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        const char *fault = fault_at(&faults, MISTAKES[i].file, lines[i]);
        if (MISTAKES[i].complaint == NULL) {
            assert_null(fault);
        } else {
            assert_contains(fault == NULL ? "no fault" : fault, MISTAKES[i].complaint);
        }
    }
    faults_free(&faults);
}

TEST(a_data_folder_with_nothing_in_it_is_named)
{
    scratch_file("empty/notes.md", "");
    const TestPath folder = scratch_path("empty");
    Faults faults = {0};
    assert_null(catalogue_load((Folders){(const char *[]){folder.text}, 1}, &faults));
    assert_contains(faults.kept[0].message, folder.text);
    assert_contains(faults.kept[0].message, "missing");
    faults_free(&faults);
}

static void copy_folder(const char *from, const char *to, const char *extension)
{
    NameList files;
    assert_true(platform_list(from, extension, &files, NULL));
    for (int i = 0; i < files.count; i++) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/%s", from, files.names[i]);
        char *text = test_read(path);
        text_format(path, sizeof path, "%s/%s", to, files.names[i]);
        scratch_file(path, text);
        free(text);
    }
    name_list_free(&files);
}

TEST(a_table_that_others_name_cannot_be_empty)
{
    static const char data[] = AZUREFIRE_CHECKOUT "/data";
    copy_folder(AZUREFIRE_CHECKOUT "/data/maps", "copy/maps", ".txt");
    copy_folder(data, "copy", ".2da");
    static const char *const tables[] = {"affects", "callings", "chapters", "classes",
                                         "items",   "armour",   "monsters", "spells",
                                         "terrain", "traps",    "weapons"};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        copy_folder(data, "copy", ".tsv");
        char file[PATH_SIZE];
        text_format(file, sizeof file, "copy/%s.tsv", tables[i]);
        scratch_file(file, "id\n");
        const TestPath folder = scratch_path("copy");
        Faults faults = {0};
        assert_null(catalogue_load((Folders){(const char *[]){folder.text}, 1}, &faults));
        assert_true(faults.error_count > 0);
        if (text_same(tables[i], "chapters") || text_same(tables[i], "monsters")) {
            assert_int_equal(faults.error_count, 1);
            assert_contains(faults.kept[0].message, tables[i]);
            assert_contains(faults.kept[0].message, "has 0 rows, and needs 1");
        }
        faults_free(&faults);
    }
}
