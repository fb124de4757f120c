#include "screens/battle/push_wording.h"

#include "battle/goal.h"
#include "screens/common/phrases.h"

enum {
    PUSHES_LISTED = 4
};

static void append_pitfall(const Battle *battle, const Pitfall *pitfall, int times, char *text,
                           size_t size)
{
    Area area = {.victim_count = 1, .victims = {pitfall->casting.caster}};
    VictimForecast victims[CREATURES_MAX];
    forecast_spell(battle, &pitfall->casting, &area, victims);
    text_append(text, size, SPAN_WARNING "%s" SPAN_END, pitfall->name);
    if (times > 1) {
        text_append(text, size, " ×%d", times);
    }
    if (victims->prospect != PROSPECT_OPEN) {
        text_append(text, size, " (no harm)");
    } else if (victims->damage.max > 0) {
        text_append(text, size, " (%s damage%s)", phrase_damage(victims->damage).text,
                    times > 1 ? " each" : "");
    } else {
        text_append(text, size, " (%s)", phrase_chance(victims->full_chance).text);
    }
}

static void append_pitfalls(const Battle *battle, CreatureId who, const PushCourse *course,
                            char *text, size_t size)
{
    Pitfall pitfalls[PITFALLS_MAX];
    const int count = push_pitfalls(battle, who, course, pitfalls);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && pitfalls[end].name == pitfalls[first].name) {
            end++;
        }
        text_append(text, size, "%s", first == 0 ? ", into " : " and ");
        append_pitfall(battle, &pitfalls[first], end - first, text, size);
    }
    if (course->count > 0 && goal_is_exit(battle, who, course->end)) {
        text_append(text, size, ", and out by the exit");
    }
}

static void append_push(const Previewer *previewer, const VictimForecast *victim, char *text,
                        size_t size)
{
    const Battle *battle = &previewer->battle;
    const PushCourse *course = &victim->course;
    text_append(text, size, "\n%s ", phrase_name(battle, victim->who).text);
    if (course->count == 0) {
        text_append(text, size, "%s",
                    course->is_blocked ? "has " SPAN_BOLD "no room" SPAN_END " to give way"
                                       : "can come no nearer");
        return;
    }
    text_append(text, size, "goes " SPAN_BOLD "%d square%s" SPAN_END, course->count,
                course->count == 1 ? "" : "s");
    append_pitfalls(battle, victim->who, course, text, size);
    text_append(text, size, "%s",
                course->is_blocked ? ", and is " SPAN_BOLD "stopped short" SPAN_END : "");
}

static void append_swap(const Battle *battle, CreatureId who, Square to, char *text, size_t size)
{
    char pitfalls[DESCRIPTION_SIZE] = "";
    append_pitfalls(battle, who, &(PushCourse){1, {to}, to, false}, pitfalls, sizeof pitfalls);
    if (pitfalls[0] != '\0') {
        text_append(text, size, "\n%s steps across%s", phrase_name(battle, who).text, pitfalls);
    }
}

void pushes_describe(const Previewer *previewer, char *text, size_t size)
{
    const Battle *battle = &previewer->battle;
    const Preview *preview = &previewer->preview;
    int count = 0;
    for (int i = 0; i < preview->victim_count; i++) {
        if (preview->victims[i].is_pushed && count++ < PUSHES_LISTED) {
            append_push(previewer, &preview->victims[i], text, size);
        }
    }
    if (count > PUSHES_LISTED) {
        text_append(text, size, "\nand %d more, as the field shows", count - PUSHES_LISTED);
    }
    if (preview_swaps(previewer)) {
        append_swap(battle, previewer->who, battle->creatures[preview->target].body.at, text, size);
        append_swap(battle, preview->target, preview->casting.from, text, size);
    }
}
