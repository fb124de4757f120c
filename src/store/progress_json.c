#include "store/progress_json.h"

#include "campaign/catch_up.h"
#include "campaign/journal.h"
#include "campaign/road.h"
#include "party/refit.h"
#include "store/save_file.h"

#include <string.h>

enum {
    PER_CENT = 100
};

static const char *const marks[] = {[MARK_NONE] = "none",
                                    [MARK_PLAYED] = "played",
                                    [MARK_PASSED_OVER] = "passed_over",
                                    [MARK_LEFT_BEHIND] = "left_behind"};
static const Vocabulary mark_words = VOCABULARY(marks);

static const char *const EXPLOITS[EXPLOIT_COUNT] = {"felled", "dealt", "healed"};

static json_t *stop_to_json(const Stop *stop)
{
    return stop == NULL ? json_null()
                        : json_pack("{s:s}", stop->battle != NULL ? "battle" : "scene", stop->id);
}

static json_t *marks_to_json(const Campaign *campaign)
{
    json_t *list = json_array();
    int failures = 0;
    for (int i = 0; i < campaign->row->stop_count; i++) {
        const Stop *stop = &campaign->row->stops[i];
        if (road_mark(campaign, stop) != MARK_NONE) {
            json_t *json = stop_to_json(stop);
            failures +=
                json_object_set_new(json, "mark", json_string(marks[road_mark(campaign, stop)]));
            failures += json_array_append_new(list, json);
        }
    }
    return save_unless_failed(list, failures);
}

static json_t *journal_to_json(const Campaign *campaign)
{
    json_t *list = json_array();
    int failures = 0;
    for (int i = 0; i < campaign->journal_count; i++) {
        const JournalEntry *entry = &campaign->journal[i];
        failures += json_array_append_new(
            list, json_pack("{s:s, s:s, s:s, s:i, s:i, s:i, s:b, s:b}", "scene", entry->scene,
                            "choice", entry->choice, "hero", entry->hero, "wins", entry->wins,
                            "chance", entry->chance, "roll", entry->roll, "failed",
                            entry->has_failed, "assumed", entry->is_assumed));
    }
    return save_unless_failed(list, failures);
}

static json_t *downfall_to_json(const Campaign *campaign)
{
    const Downfall *downfall = &campaign->downfall;
    if (!campaign_is_lost(campaign)) {
        return json_null();
    }
    json_t *heroes = json_array();
    int failures = 0;
    for (int hero = 0; hero < campaign->party.count; hero++) {
        failures +=
            json_array_append_new(heroes, json_string(status_words.words[downfall->heroes[hero]]));
    }
    return json_pack("{s:s, s:s, s:s, s:i, s:b, s:o}", "battle", downfall->battle, "name",
                     downfall->name, "replay", downfall->record, "round", downfall->round,
                     "given_up", downfall->was_given_up, "heroes",
                     save_unless_failed(heroes, failures));
}

static json_t *exploits_to_json(const Campaign *campaign)
{
    json_t *json = json_object();
    int failures = 0;
    for (int kind = 0; kind < EXPLOIT_COUNT; kind++) {
        const Exploit *exploit = &campaign->exploits[kind];
        if (exploit->amount > 0) {
            failures +=
                json_object_set_new(json, EXPLOITS[kind],
                                    json_pack("{s:i, s:s, s:s}", "amount", exploit->amount, "hero",
                                              exploit->hero, "battle", exploit->battle));
        }
    }
    return save_unless_failed(json, failures);
}

int progress_to_json(const Campaign *campaign, json_t *json)
{
    const Visit *visit = &campaign->visit;
    return json_object_update_new(
        json,
        json_pack("{s:s, s:b, s:o, s:o, s:o, s:o, s:o, s:o}", "campaign", campaign->row->id,
                  "one_life", campaign->is_one_life, "frontier",
                  stop_to_json(road_frontier(campaign)), "stops", marks_to_json(campaign),
                  "journal", journal_to_json(campaign), "visit",
                  visit->scene == NULL
                      ? json_null()
                      : json_pack("{s:s, s:s}", "stop", visit->stop->id, "scene", visit->scene->id),
                  "downfall", downfall_to_json(campaign), "exploits", exploits_to_json(campaign)));
}

/* NULL if it names none that the road has. */
static const Stop *stop_from_json(const Campaign *campaign, const json_t *json)
{
    const char *battle = json_string_value(json_object_get(json, "battle"));
    const char *id = battle != NULL ? battle : json_string_value(json_object_get(json, "scene"));
    return id != NULL ? road_find(campaign, battle != NULL, id) : NULL;
}

static bool read_marks(json_t *list, Campaign *campaign, Error *error)
{
    bool is_sound = json_is_array(list) && json_array_size(list) <= CAMPAIGN_STOPS_MAX;
    for (size_t i = 0; is_sound && i < json_array_size(list); i++) {
        json_t *json = json_array_get(list, i);
        const char *word = json_string_value(json_object_get(json, "mark"));
        const int mark = word != NULL ? vocabulary_find(&mark_words, word) : NONE;
        const Stop *stop = stop_from_json(campaign, json);
        is_sound = mark != NONE;
        if (is_sound && stop != NULL) {
            road_set_mark(campaign, stop, (StopMark)mark);
        }
    }
    return is_sound || error_set(error, "its list of stops is damaged");
}

static bool read_entry(json_t *json, JournalEntry *entry)
{
    const char *texts[3] = {0};
    int wins = 0;
    int chance = 0;
    int roll = 0;
    int has_failed = 0;
    int is_assumed = 0;
    if (!save_unpack(json, "journal", NULL, "{s:s, s:s, s:s, s:i, s:i, s:i, s:b, s:b}", "scene",
                     &texts[0], "choice", &texts[1], "hero", &texts[2], "wins", &wins, "chance",
                     &chance, "roll", &roll, "failed", &has_failed, "assumed", &is_assumed)) {
        return false;
    }
    *entry = (JournalEntry){.wins = (int16_t)int_clamp(wins, 0, CAMPAIGN_ENCOUNTERS_MAX),
                            .chance = (int8_t)int_clamp(chance, 0, PER_CENT),
                            .roll = (int8_t)int_clamp(roll, 0, PER_CENT),
                            .has_failed = has_failed,
                            .is_assumed = is_assumed};
    text_printable(entry->scene, sizeof entry->scene, texts[0]);
    text_printable(entry->choice, sizeof entry->choice, texts[1]);
    text_printable(entry->hero, sizeof entry->hero, texts[2]);
    return true;
}

/* A scene's mark is dropped while its mod is off, and comes back from the journal. */
static bool read_journal(json_t *list, Campaign *campaign, Error *error)
{
    bool is_sound = json_is_array(list) && json_array_size(list) <= JOURNAL_MAX;
    for (size_t i = 0; is_sound && i < json_array_size(list); i++) {
        JournalEntry *entry = &campaign->journal[campaign->journal_count++];
        is_sound = read_entry(json_array_get(list, i), entry);
        const Stop *stop = road_find(campaign, false, entry->scene);
        if (stop != NULL && stop != campaign->visit.stop) {
            road_set_mark(campaign, stop, MARK_PLAYED);
        }
    }
    return is_sound || error_set(error, "its journal is damaged");
}

/* A scene whose mod is only turned off can still be played, so the campaign waits for the mod. */
static bool read_visit(json_t *json, Campaign *campaign, Error *error)
{
    const char *stop = NULL;
    const char *id = NULL;
    if (json_is_null(json)) {
        return true;
    }
    if (!save_unpack(json, "scene", error, "{s:s, s:s}", "stop", &stop, "scene", &id)) {
        return false;
    }
    JournalEntry named = {0};
    text_printable(named.scene, sizeof named.scene, id);
    const Visit visit = {road_find(campaign, false, stop),
                         journal_scene(campaign->catalogue, &named)};
    if (visit.stop != NULL && visit.scene != NULL) {
        campaign->visit = visit;
        return campaign->sortie.encounter == NULL ||
               error_set(error, "it is in both a battle and a scene");
    }
    if (campaign->party.absent_mods[0] != '\0') {
        return save_needs_mod("scene", named.scene, error);
    }
    refit_tell(&campaign->party, "The party goes on from %s: no mod in use has that scene.",
               named.scene);
    return true;
}

static bool read_downfall(json_t *json, Campaign *campaign, Error *error)
{
    Downfall *downfall = &campaign->downfall;
    const char *texts[3] = {0};
    int was_given_up = 0;
    json_t *heroes = NULL;
    if (json_is_null(json)) {
        return true;
    }
    if (!save_unpack(json, "downfall", error, "{s:s, s:s, s:s, s:i, s:b, s:o}", "battle", &texts[0],
                     "name", &texts[1], "replay", &texts[2], "round", &downfall->round, "given_up",
                     &was_given_up, "heroes", &heroes)) {
        return false;
    }
    downfall->was_given_up = was_given_up;
    text_printable(downfall->battle, sizeof downfall->battle, texts[0]);
    text_printable(downfall->name, sizeof downfall->name, texts[1]);
    bool is_sound = campaign_is_lost(campaign) && campaign->sortie.encounter == NULL &&
                    campaign->visit.scene == NULL && strchr(texts[2], '/') == NULL &&
                    text_copy(downfall->record, sizeof downfall->record, texts[2]);
    for (int hero = 0; is_sound && hero < campaign->party.count; hero++) {
        const char *word = json_string_value(json_array_get(heroes, (size_t)hero));
        const int status = word != NULL ? vocabulary_find(&status_words, word) : NONE;
        downfall->heroes[hero] = (Status)int_max(status, 0);
        is_sound = status != NONE;
    }
    return is_sound || error_set(error, "its downfall is damaged");
}

static bool read_exploits(json_t *json, Campaign *campaign, Error *error)
{
    for (int kind = 0; kind < EXPLOIT_COUNT; kind++) {
        json_t *own = json_object_get(json, EXPLOITS[kind]);
        Exploit *exploit = &campaign->exploits[kind];
        const char *hero = "";
        const char *battle = "";
        if (own != NULL && !save_unpack(own, "exploits", error, "{s:i, s:s, s:s}", "amount",
                                        &exploit->amount, "hero", &hero, "battle", &battle)) {
            return false;
        }
        exploit->amount = int_max(0, exploit->amount);
        text_printable(exploit->hero, sizeof exploit->hero, hero);
        text_printable(exploit->battle, sizeof exploit->battle, battle);
    }
    return true;
}

bool progress_from_json(json_t *json, Campaign *campaign, Error *error)
{
    if (json_object_get(json, "campaign") == NULL) {
        catch_up_from_wins(campaign);
        return true;
    }
    int is_one_life = 0;
    const bool is_sound = save_unpack(json, "header", error, "{s:b}", "one_life", &is_one_life) &&
                          read_marks(json_object_get(json, "stops"), campaign, error) &&
                          read_visit(json_object_get(json, "visit"), campaign, error) &&
                          read_journal(json_object_get(json, "journal"), campaign, error) &&
                          read_downfall(json_object_get(json, "downfall"), campaign, error) &&
                          read_exploits(json_object_get(json, "exploits"), campaign, error);
    campaign->is_one_life = is_one_life;
    if (is_sound) {
        catch_up(campaign, stop_from_json(campaign, json_object_get(json, "frontier")));
    }
    return is_sound;
}
