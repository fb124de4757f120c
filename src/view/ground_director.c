/* The director's part for ground that changes. Squares that change together are one beat. */
#include "view/fixtures.h"
#include "view/stagecraft.h"

/* Milliseconds. */
enum {
    KINDLING_PAUSE = 480,
    DYING_PAUSE = 120,
    RUBBLE_DUST = 520,
    SCALD_PAUSE = 160,
};

typedef enum {
    HAPPENING_QUENCHED,
    HAPPENING_SHIFTED, /* anything else: a wall falls, a bridge is laid, bars rise */
    HAPPENING_WORKED,  /* a door, a lever or a chest */
    HAPPENING_KINDLED,
} Happening;

static const Terrain *terrain_before(const Cue *cue, const Event *change)
{
    return ground_terrain(battle_ground(cue->before), change->ground_changed.at);
}

static const Terrain *terrain_after(const Cue *cue, const Event *change)
{
    return &cue->before->setup->map.terrains[change->ground_changed.terrain];
}

static Happening happening_of(const Terrain *from, const Terrain *to)
{
    if (fixture_kind(from) == FIXTURE_FIRE || terrain_fades(from)) {
        return HAPPENING_QUENCHED;
    }
    if (fixture_kind(to) == FIXTURE_FIRE) {
        return HAPPENING_KINDLED;
    }
    if (fixture_kind(from) == fixture_kind(to) && fixture_moves(fixture_kind(to))) {
        return HAPPENING_WORKED;
    }
    return HAPPENING_SHIFTED;
}

static Sound sound_of(const Terrain *from, const Terrain *to)
{
    static const Sound WORKINGS[FIXTURE_KIND_COUNT] = {[FIXTURE_DOOR] = SOUND_DOOR_OPEN,
                                                       [FIXTURE_LEVER] = SOUND_LEVER,
                                                       [FIXTURE_CHEST] = SOUND_CHEST};
    const FixtureKind kind = fixture_kind(to);
    switch (happening_of(from, to)) {
    case HAPPENING_QUENCHED:
        return SOUND_QUENCH;
    case HAPPENING_WORKED:
        return kind == FIXTURE_DOOR && to->cost == 0 ? SOUND_DOOR_SHUT : WORKINGS[kind];
    case HAPPENING_KINDLED:
        return SOUND_KINDLE;
    default:
        return kind == FIXTURE_BARS || fixture_kind(from) == FIXTURE_BARS ? SOUND_BARS
                                                                          : SOUND_RUBBLE;
    }
}

/* The camera goes to what is new, and leaves a dying fire to itself. */
static void show_beat(const Cue *cue)
{
    Body all = {0};
    for (const Event *change = cue->event;
         change < cue->end && change->kind == EVENT_GROUND_CHANGED; change++) {
        const Body square = body_of_square(change->ground_changed.at);
        if (happening_of(terrain_before(cue, change), terrain_after(cue, change)) !=
            HAPPENING_QUENCHED) {
            all = all.width > 0 ? body_union(all, square) : square;
        }
    }
    if (all.width > 0) {
        camera_show(cue->camera, all, ACTION_MARGIN);
    }
}

static const Upheaval *latest_upheaval(const Animation *animation, int back)
{
    return &animation->upheavals[(animation->upheaval_count - 1 - back) % UPHEAVALS_MAX];
}

/* Of the squares that have changed in this instant. */
static int beat_size(const Cue *cue)
{
    const int kept = int_min(cue->animation->upheaval_count, UPHEAVALS_MAX);
    int size = 0;
    while (size < kept && latest_upheaval(cue->animation, size)->began == cue->now) {
        size++;
    }
    return size;
}

static bool is_heard_already(const Cue *cue, Sound sound)
{
    for (int back = beat_size(cue) - 1; back >= 0; back--) {
        if (latest_upheaval(cue->animation, back)->sound == sound) {
            return true;
        }
    }
    return false;
}

static int beat_length(const Cue *cue)
{
    static const int PAUSES[] = {
        [HAPPENING_QUENCHED] = DYING_PAUSE,
        [HAPPENING_SHIFTED] = RUBBLE_DUST,
        [HAPPENING_WORKED] = UPHEAVAL_MS,
        [HAPPENING_KINDLED] = KINDLING_PAUSE,
    };
    const Terrain *terrains = cue->before->setup->map.terrains;
    int length = 0;
    for (int back = beat_size(cue) - 1; back >= 0; back--) {
        const Upheaval *upheaval = latest_upheaval(cue->animation, back);
        length = int_max(length,
                         PAUSES[happening_of(&terrains[upheaval->from], &terrains[upheaval->to])]);
    }
    return length;
}

static void upheave(const Cue *cue, Square at, int to, Sound sound)
{
    const int from = ground_tile(battle_ground(cue->before), at);
    animation_add_upheaval(cue->animation,
                           (Upheaval){at, (uint8_t)from, (uint8_t)to, cue->now, sound});
}

static int stage_change(const Cue *cue)
{
    const Event *event = cue->event;
    const Square at = event->ground_changed.at;
    const Terrain *from = terrain_before(cue, event);
    const Terrain *to = terrain_after(cue, event);
    if (beat_size(cue) == 0) {
        show_beat(cue);
    }
    const Upheaval *last = fixture_last_upheaval(cue->animation, at);
    if (last == NULL || last->to != event->ground_changed.terrain) {
        const Sound sound = sound_of(from, to);
        upheave(cue, at, event->ground_changed.terrain,
                is_heard_already(cue, sound) ? SOUND_NONE : sound);
    }
    const bool goes_on = event + 1 < cue->end && event[1].kind == EVENT_GROUND_CHANGED;
    return goes_on ? 0 : beat_length(cue);
}

/* The thing moves as the hand reaches it. */
static int stage_use(const Cue *cue)
{
    const Event *event = cue->event;
    const Body thing = body_of_square(event->used.at);
    cue_motion(cue, event->who, MOTION_LUNGE, 0, spot_of_body(thing));
    camera_show(cue->camera, body_union(cue_subject(cue)->body, thing), ACTION_MARGIN);
    if (event->used.holder == NONE) {
        return IMPACT_MS;
    }
    const bool gives = event->used.roll <= event->used.chance;
    Floater floater = {.tone = gives ? TONE_GOLD : TONE_WARNING,
                       .at = {spot_of_body(thing).x, thing.at.y},
                       .began = cue->now + IMPACT_MS,
                       .sound = SOUND_DOOR_HELD};
    text_copy(floater.text, sizeof floater.text, gives ? "Forced!" : "Held fast");
    animation_add_floater(cue->animation, floater);
    cue_motion(cue, event->used.holder, MOTION_RECOIL, IMPACT_MS, spot_of_body(thing));
    return IMPACT_MS + (gives ? 0 : WORD_PAUSE);
}

/* A barrel is seen to go at once, though its square changes only after its victims are told. One
 * that hurts nobody goes off with the rest, and with the flames that follow. */
static int stage_burst(const Cue *cue)
{
    const Square at = cue->event->burst.at;
    const Terrain *terrain = ground_terrain(battle_ground(cue->before), at);
    const char *look =
        terrain_has_spell(terrain) ? battle_spell(cue->before, terrain->spell.index)->icon : "fire";
    const Spot spot = spot_of_square(at);
    cue_flare(cue, (Flare){FLARE_BLAST, look, spot, spot, 0, BLAZE, (float)terrain->bursts + 0.5F});
    if (fixture_kind(terrain) == FIXTURE_BARREL && terrain_burns(terrain)) {
        upheave(cue, at, terrain->burns_to.index, SOUND_NONE);
    }
    camera_show(cue->camera, body_grown(body_of_square(at), terrain->bursts), ACTION_MARGIN);
    const Event *next = cue->event + 1;
    return next < cue->end && next->kind == EVENT_GROUND_STRUCK ? SCALD_PAUSE : 0;
}

static int stage_strike(const Cue *cue)
{
    const Terrain *terrain = &cue->before->setup->map.terrains[cue->event->ground_struck.terrain];
    const Body body = cue_subject(cue)->body;
    const Spot spot = spot_of_body(body);
    if (terrain_has_spell(terrain)) {
        cue_flare(cue, (Flare){FLARE_STRIKE, battle_spell(cue->before, terrain->spell.index)->icon,
                               spot, spot, 0, BLAZE, body_breadth(body)});
    }
    camera_show(cue->camera, body, ACTION_MARGIN);
    return SCALD_PAUSE;
}

int stage_ground(const Cue *cue)
{
    switch (cue->event->kind) {
    case EVENT_USED:
        return stage_use(cue);
    case EVENT_BURST:
        return stage_burst(cue);
    case EVENT_GROUND_STRUCK:
        return stage_strike(cue);
    default:
        return stage_change(cue);
    }
}
