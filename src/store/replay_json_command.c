/* A command and its events. An event is a list of its name and then its parts in the order of its
 * form: nearly all of a replay is events, and objects take several times as long to parse. */
#include "battle/event_form.h"
#include "store/replay_json.h"

static json_t *part_to_json(const Event *event, const EventPart *part)
{
    if (part->words == NULL) {
        return json_integer(event_get(event, part));
    }
    const Column column = event_word_column(part);
    char text[CELL_TEXT_SIZE];
    column_format(&column, event, text, sizeof text);
    return json_string(text);
}

static json_t *event_to_json(const Event *event)
{
    const EventForm *form = event_form(event->kind);
    json_t *list = replay_json_add(json_array(), json_string(form->name));
    for (const EventPart *part = form->parts; part->name != NULL; part++) {
        list = replay_json_add(list, part_to_json(event, part));
    }
    return list;
}

static json_t *with_steps(json_t *object, const Command *command)
{
    json_t *steps = json_array();
    for (int i = 0; i < command->step_count; i++) {
        steps = replay_json_add(steps, json_string(direction_words.words[command->steps[i]]));
    }
    return replay_json_set(object, "steps", steps);
}

static json_t *with_aim(json_t *object, const Aim *aim)
{
    json_t *targets = json_array();
    for (int i = 0; i < int_min(aim->target_count, AIM_TARGETS_MAX); i++) {
        targets = replay_json_add(targets, json_integer(aim->targets[i]));
    }
    object = replay_json_set(object, "at", json_pack("[i, i]", aim->at.x, aim->at.y));
    return replay_json_set(object, "targets", targets);
}

json_t *replay_command_to_json(const Replay *replay, int index)
{
    const ReplayCommand *entry = &replay->commands[index];
    const Command *command = &entry->command;
    json_t *object = json_pack("{s:s}", "command", command_words.words[command->kind]);
    if (command->kind == COMMAND_SKILL) {
        object = replay_json_set(object, "skill", json_string(skill_words.words[command->index]));
    } else if (command->index != 0) {
        object = replay_json_set(object, "index", json_integer(command->index));
    }
    if (command->kind == COMMAND_MOVE) {
        object = with_steps(object, command);
    } else if (command_has_aim(command->kind)) {
        object = with_aim(object, &command->aim);
    }
    if (index > 0 && entry->seed != replay->commands[index - 1].seed) {
        object = replay_json_set(object, "seed", replay_seed_to_json(entry->seed));
    }
    json_t *events = json_array();
    for (int at = replay_position_after(replay, index); at < entry->end; at++) {
        events = replay_json_add(events, event_to_json(&replay->events[at]));
    }
    return replay_json_set(object, "events", events);
}

static bool read_part(const json_t *value, const EventPart *part, Event *event)
{
    if (part->words == NULL) {
        return json_is_integer(value) && event_set(event, part, json_integer_value(value));
    }
    const Column column = event_word_column(part);
    return json_is_string(value) && column_parse(&column, json_string_value(value), event, NULL);
}

static bool read_event(const json_t *list, Event *event, Error *error)
{
    const char *name = json_string_value(json_array_get(list, 0));
    if (name == NULL || !event_named(name, event)) {
        return error_set(error, "impossible event: \"%.40s\" is not a kind of event",
                         name == NULL ? "" : name);
    }
    const EventPart *parts = event_form(event->kind)->parts;
    for (size_t i = 0; parts[i].name != NULL; i++) {
        if (!read_part(json_array_get(list, i + 1), &parts[i], event)) {
            return error_set(error, "impossible %s event: %s is missing or out of range", name,
                             parts[i].name);
        }
    }
    return true;
}

static bool is_touch(const Event *event, CreatureId who)
{
    return event->kind == EVENT_ENGAGED && event->who == who &&
           event->engaged.occasion == OCCASION_TOUCH;
}

/* Whether the caster's last engagement was a touch, whose roll is yet to come. */
static bool is_touching(const Replay *replay, CreatureId who)
{
    int at = replay->event_count - 1;
    while (at > 0 && (replay->events[at].kind == EVENT_CONDITION_ENDED ||
                      replay->events[at].kind == EVENT_SWITCHED)) {
        at--;
    }
    return at >= 0 && is_touch(&replay->events[at], who);
}

/* Version 1 of the rules let a fallen caster deliver a touch, and counted down the charges of a
 * condition that had just ended. Neither harms a Battle. */
static bool is_slip_of_first_rules(const Replay *replay, const Event *event)
{
    const Battle *battle = &replay->last;
    if (replay->rules_version != 1 || battle_is_over(battle)) {
        return false;
    }
    if (event->kind == EVENT_CHARGES) {
        return event_check_parts(battle, event, NULL) &&
               battle->creatures[event->who].condition_count < CONDITIONS_MAX;
    }
    const bool is_of_touch = event->kind == EVENT_ATTACKED ? is_touching(replay, event->who)
                                                           : is_touch(event, event->who);
    return is_of_touch && event_check_parts(battle, event, NULL);
}

static bool read_events(const json_t *list, Replay *replay, Error *error)
{
    bool sound = json_is_array(list) || error_set(error, "the command has no list of events");
    for (size_t i = 0; sound && i < json_array_size(list); i++) {
        Event event = {0};
        sound =
            read_event(json_array_get(list, i), &event, error) &&
            (is_slip_of_first_rules(replay, &event) || event_check(&replay->last, &event, error)) &&
            (replay_add_event(replay, &event) || error_set(error, "out of memory"));
    }
    return sound;
}

static bool read_steps(const json_t *list, Command *command, Error *error)
{
    if (json_array_size(list) > STEPS_MAX) {
        return error_set(error, "the move is past the limit of %d steps", STEPS_MAX);
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        const int step = replay_word_from_json(json_array_get(list, i), &direction_words);
        if (step == NONE) {
            return error_set(error, "a step is not a direction");
        }
        command->steps[command->step_count++] = (uint8_t)step;
    }
    return true;
}

static bool read_short(const json_t *list, size_t index, int16_t *number, Error *error)
{
    int read = 0;
    const bool sound = replay_int_from_json(json_array_get(list, index), "the aim", INT16_MIN,
                                            INT16_MAX, &read, error);
    *number = (int16_t)read;
    return sound;
}

static bool read_aim(const json_t *object, Aim *aim, Error *error)
{
    const json_t *at = json_object_get(object, "at");
    const json_t *targets = json_object_get(object, "targets");
    if (json_array_size(targets) > AIM_TARGETS_MAX) {
        return error_set(error, "the aim is past the limit of %d targets", AIM_TARGETS_MAX);
    }
    bool sound = read_short(at, 0, &aim->at.x, error) && read_short(at, 1, &aim->at.y, error);
    for (size_t i = 0; sound && i < json_array_size(targets); i++) {
        sound = read_short(targets, i, &aim->targets[aim->target_count++], error);
    }
    return sound;
}

static bool read_index(const json_t *object, Command *command, Error *error)
{
    if (command->kind == COMMAND_SKILL) {
        command->index = replay_word_from_json(json_object_get(object, "skill"), &skill_words);
        return command->index != NONE ||
               error_set(error, "the skill is not one that a hero can have");
    }
    const json_t *index = json_object_get(object, "index");
    return index == NULL ||
           replay_int_from_json(index, "index", INT32_MIN, INT32_MAX, &command->index, error);
}

/* Only the form is checked: whether the rules would allow it is for replay_verify to ask. */
static bool read_command(const json_t *object, Command *command, Error *error)
{
    const int kind = replay_word_from_json(json_object_get(object, "command"), &command_words);
    if (kind == NONE) {
        return error_set(error, "it is neither a command nor the outcome");
    }
    command->kind = (CommandKind)kind;
    return read_index(object, command, error) &&
           read_steps(json_object_get(object, "steps"), command, error) &&
           (!command_has_aim(command->kind) || read_aim(object, &command->aim, error));
}

bool replay_command_from_json(const json_t *object, Replay *replay, Error *error)
{
    Command command = {0};
    const json_t *seed = json_object_get(object, "seed");
    if (battle_is_over(&replay->last)) {
        return error_set(error, "a command follows the end of the battle");
    }
    if (!read_command(object, &command, error) ||
        (seed != NULL && !replay_seed_from_json(seed, &replay->seed, error)) ||
        !read_events(json_object_get(object, "events"), replay, error)) {
        return false;
    }
    if ((command.kind == COMMAND_OPEN) != (replay->command_count == 0)) {
        return error_set(error, "the first command, and only that, must open the battle");
    }
    if (replay->last.active == NONE && !battle_is_over(&replay->last)) {
        return error_set(error, "the command leaves nobody to act");
    }
    return replay_add_command(replay, &command) || error_set(error, "out of memory");
}
