#include "support/wild_story.h"

#include "campaign/road.h"
#include "campaign/story.h"
#include "support/check.h"

#include <stdio.h>

enum {
    SCENES = 10, /* the last few have no chapter */
    ROAD_SCENES = 7,
    BATTLES = 4,
    FACTS = 5,
    ORDERS = 100,
};

static FILE *begin_table(const char *folder, const char *name, const char *heading)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s.tsv", folder, name);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(heading, file);
    return file;
}

static void write_one_of(FILE *file, Random *random, const char *const *cells, int count)
{
    fprintf(file, "\t%s", cells[random_below(random, count)]);
}

#define WRITE_ONE_OF(file, random, ...)                                                            \
    write_one_of(file, random, (const char *[]){__VA_ARGS__},                                      \
                 COUNT_OF(((const char *[]){__VA_ARGS__})))

/* `before` is "" for a fact that is set or needed, and "not " for one that must not hold. */
static void write_fact(FILE *file, Random *random, int chance, const char *before)
{
    fputc('\t', file);
    if (random_percent(random, chance)) {
        fprintf(file, "%sstory-%d", before, random_below(random, FACTS));
    }
}

static void write_needs(FILE *file, Random *random, int chance)
{
    write_fact(file, random, chance, random_percent(random, 50) ? "not " : "");
}

static void write_outcome(FILE *file, Random *random)
{
    WRITE_ONE_OF(file, random, "gold 1", "gold -40", "gold 10000000", "score 10000000",
                 "wound 60d100", "item 30 dagger");
    if (random_percent(random, 60)) {
        fprintf(file, "; set story-%d", random_below(random, FACTS));
    }
    if (random_percent(random, 25)) {
        fprintf(file, "; next scene-%d", random_below(random, SCENES));
    }
}

static void write_choices(const char *folder, Random *random)
{
    FILE *file =
        begin_table(folder, "choices",
                    "id\tscene\ttext\tneeds\trequires\tcheck\tdifficulty\tsuccess\tfailure\n");
    for (int i = 0; i < 2 * SCENES; i++) {
        fprintf(file, "choice-%d\tscene-%d\t{1} %%s", i, random_below(random, SCENES));
        write_needs(file, random, 30);
        WRITE_ONE_OF(file, random, "", "", "", "stealing", "wraith", "dagger");
        WRITE_ONE_OF(file, random, "", "cha", "hide");
        WRITE_ONE_OF(file, random, "", "-100", "30", "100");
        write_outcome(file, random);
        write_outcome(file, random);
        fputc('\n', file);
    }
    fclose(file);
}

void wild_story_write(const char *folder, uint64_t seed)
{
    Random random = random_stream(seed, PURPOSE_SCENE, 0);
    FILE *file = begin_table(folder, "campaigns", "id\tname\tscore\tgold\n" WILD_STORY "\tWild");
    WRITE_ONE_OF(file, &random, "", "0", "2147483647");
    WRITE_ONE_OF(file, &random, "", "0", "10000000");
    fclose(file);
    fclose(begin_table(folder, "chapters",
                       "id\tname\tcampaign\tnumber\nwilds\tWilds\t" WILD_STORY "\t1\n"));
    file =
        begin_table(folder, "scenes", "id\tname\tchapter\torder\toptional\tending\tneeds\tsets\n");
    for (int i = 0; i < SCENES; i++) {
        fprintf(file, "scene-%d\tScene\t%s\t%d", i, i < ROAD_SCENES ? "wilds" : "",
                random_below(&random, ORDERS));
        WRITE_ONE_OF(file, &random, "", "", "yes");
        fputs(random_percent(&random, 8) ? "\tyes" : "\t", file);
        write_needs(file, &random, 40);
        write_fact(file, &random, 20, "");
        fputc('\n', file);
    }
    fclose(file);
    write_choices(folder, &random);
}

void wild_story_write_battles(const char *folder, uint64_t seed)
{
    Random random = random_stream(seed, PURPOSE_SCENE, 1);
    FILE *battles = begin_table(
        folder, "encounters",
        "id\tname\tchapter\tlevel\tplace\tmap\tfoes\torder\toptional\tno_camp\tneeds\tsets\n");
    FILE *triggers = begin_table(folder, "triggers", "id\tencounter\twhen\tdo\n");
    for (int i = 0; i < BATTLES; i++) {
        fprintf(battles, "battle-%d\tBattle\twilds\t1\t5 5\topen\togre\t%d", i,
                random_below(&random, ORDERS));
        WRITE_ONE_OF(battles, &random, "", "", "yes");
        WRITE_ONE_OF(battles, &random, "", "yes");
        write_needs(battles, &random, 60);
        write_fact(battles, &random, 30, "");
        fputc('\n', battles);
        fprintf(triggers, "turn-%d\tbattle-%d", i, i);
        WRITE_ONE_OF(triggers, &random, "start", "fall ogre", "round 5");
        write_fact(triggers, &random, 50, "set ");
        fputc('\n', triggers);
    }
    fclose(battles);
    fclose(triggers);
}

static const Stop *draw_stop(const Campaign *campaign, Random *random)
{
    const Stop *drawn = NULL;
    for (int i = 0, open = 0; i < campaign->row->stop_count; i++) {
        const Stop *stop = &campaign->row->stops[i];
        if ((!road_is_done(campaign, stop) || stop == road_next(campaign)) &&
            road_can_visit(campaign, stop, NULL) && random_below(random, ++open) == 0) {
            drawn = stop;
        }
    }
    return drawn;
}

bool wild_story_step(Campaign *campaign, Random *random)
{
    const Stop *stop = draw_stop(campaign, random);
    if (stop == NULL) {
        return false;
    }
    if (stop->battle != NULL) {
        assert_true(sortie_walk_over(campaign, stop->battle, NULL));
        return true;
    }
    const SceneRow *scene = campaign->visit.scene != NULL ? campaign->visit.scene : stop->scene;
    Offers offers;
    story_offers(campaign, scene, &offers);
    const ChoiceRow *choice = NULL;
    for (int i = 0, open = 0; i < offers.count; i++) {
        if (offers.list[i].is_open && random_below(random, ++open) == 0) {
            choice = offers.list[i].choice;
        }
    }
    SceneResult result;
    assert_true(story_choose(campaign, scene, choice, &result, NULL));
    return true;
}
