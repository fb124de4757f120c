/* An experience table, and the sheets of heroes who live by it. */
#include "fuzz/harness.h"

#include "party/sheet.h"

static void check_row(const LevelRow *row)
{
    for (int level = 1; level <= row->level_count; level++) {
        fuzz_require(levels_level(row, row->scores[level - 1]) == level, "scores rise", NULL);
    }
}

static void use(const LevelTable *table)
{
    const Catalogue *catalogue = fuzz_catalogue();
    Party party;
    fuzz_require(party_ready(catalogue, &party, NULL), "the ready-made party is sound", NULL);
    party.rules.levels = table;
    Sheet sheet;
    sheet_make(&sheet, catalogue, party.rules, &party.heroes[0], NULL);
    party.count = 1;
    party_set_level(catalogue, &party, int_min(table->rows[0].level_count, PARTY_LEVEL_MAX), NULL);
    sheet_make(&sheet, catalogue, party.rules, &party.heroes[0], NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Faults faults = {0};
    LevelTable table;
    if (levels_read(fuzz_file("xplevel.2da", data, size).text, &table, &faults)) {
        for (int i = 0; i < table.row_count; i++) {
            check_row(&table.rows[i]);
        }
        use(&table);
        levels_free(&table);
    } else {
        fuzz_require(faults.error_count > 0, "a refusal has a reason", NULL);
    }
    faults_free(&faults);
    return 0;
}
