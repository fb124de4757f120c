#include "review/course_words.h"

#include "battle/skill_names.h"
#include "rules/area.h"
#include "rules/attack.h"

#include <string.h>

typedef struct {
    const Battle *battle;
    CreatureId who;
    bool names_squares;
    CourseWords words;
} Writer;

#define SAY(writer, ...) text_append((writer)->words.text, sizeof(writer)->words.text, __VA_ARGS__)

static void say_square(Writer *writer, Square square)
{
    if (writer->names_squares) {
        SAY(writer, " (%d, %d)", square.x, square.y);
    }
}

static void say_walk(Writer *writer, Square from, const Command *walk)
{
    Square to = from;
    for (int i = 0; i < walk->step_count; i++) {
        to = square_step(to, walk->steps[i]);
    }
    const int distance = square_distance(from, to);
    if (distance == 0) {
        SAY(writer, "walk out and back");
    } else {
        SAY(writer, "move %d square%s %s", distance, distance == 1 ? "" : "s",
            direction_words.words[direction_between(from, to)]);
    }
    say_square(writer, to);
}

static void say_target(Writer *writer, CreatureId target)
{
    SAY(writer, "%s",
        target == writer->who ? "self" : setup_name(writer->battle->setup, target).text);
}

static void say_caught(Writer *writer, const Casting *casting)
{
    const Battle *battle = writer->battle;
    if (casting_check_aim(battle, casting) != ALLOWED) {
        return;
    }
    Area area;
    area_of(battle, casting, &area);
    int counts[SIDE_COUNT] = {0};
    for (int i = 0; i < area.victim_count; i++) {
        counts[battle->creatures[area.victims[i]].side]++;
    }
    const Side own = battle->creatures[writer->who].side;
    const int foes = counts[side_other(own)];
    const int friends = counts[own];
    SAY(writer, " over %s", foes + friends == 0 ? "empty ground" : "");
    if (foes > 0) {
        SAY(writer, "%d foe%s%s", foes, foes == 1 ? "" : "s", friends > 0 ? " and " : "");
    }
    if (friends > 0) {
        SAY(writer, "%d friend%s", friends, friends == 1 ? "" : "s");
    }
    say_square(writer, casting->aim.at);
}

static void say_ability(Writer *writer, Square from, const Command *command)
{
    const Battle *battle = writer->battle;
    const Ability *ability = &battle->creatures[writer->who].profile->abilities[command->index];
    const Spell *spell = battle_spell(battle, ability->spell.index);
    const bool is_begun = command->kind == COMMAND_BEGIN_SPELL;
    SAY(writer, "%s %s",
        is_begun                         ? "begin to cast"
        : ability->kind <= ABILITY_GRACE ? "cast"
                                         : "use",
        ability->item[0] != '\0' ? ability->item : spell->name);
    Casting casting = casting_of(battle, writer->who, command->index);
    casting.from = from;
    casting.aim = command->aim;
    const Shape shape = casting_shape(battle, &casting);
    if (is_begun || shape == SHAPE_SELF) {
        return;
    }
    if (spell_is_area(spell)) {
        say_caught(writer, &casting);
    } else if (shape == SHAPE_POINT) {
        SAY(writer, " to the %s", direction_words.words[direction_between(from, command->aim.at)]);
        say_square(writer, command->aim.at);
    } else {
        for (int i = 0; i < command->aim.target_count; i++) {
            SAY(writer, "%s", i == 0 ? " on " : ", ");
            say_target(writer, command->aim.targets[i]);
        }
    }
}

static void say_skill(Writer *writer, const Command *command)
{
    const CreatureId target = battle_occupant(writer->battle, command->aim.at);
    SAY(writer, "use %s", skill_wording((Skill)command->index).label);
    if (target != NONE && target != writer->who) {
        SAY(writer, " on ");
        say_target(writer, target);
    }
    say_square(writer, command->aim.at);
}

static void say_command(Writer *writer, Square from, const Command *command)
{
    static const char *const PLAIN[COMMAND_KIND_COUNT] = {
        [COMMAND_GUARD] = "guard",
        [COMMAND_DELAY] = "delay",
        [COMMAND_BANDAGE] = "bandage",
        [COMMAND_END_TURN] = "end the turn",
        [COMMAND_ESCAPE] = "leave the field",
        [COMMAND_RETREAT] = "retreat",
    };
    const Battle *battle = writer->battle;
    switch (command->kind) {
    case COMMAND_MOVE:
        say_walk(writer, from, command);
        break;
    case COMMAND_ATTACK:
        SAY(writer, "attack ");
        say_target(writer, (CreatureId)command->index);
        SAY(writer, "%s",
            creature_has_back_to(&battle->creatures[command->index], from) ? " from behind" : "");
        break;
    case COMMAND_SWITCH:
        SAY(writer, "take up %s",
            battle->creatures[writer->who].profile->sets[command->index].name);
        break;
    case COMMAND_BEGIN_SPELL:
    case COMMAND_CAST:
        say_ability(writer, from, command);
        break;
    case COMMAND_USE:
        SAY(writer, "use the %s", ground_terrain(battle_ground(battle), command->aim.at)->name);
        say_square(writer, command->aim.at);
        break;
    case COMMAND_SKILL:
        say_skill(writer, command);
        break;
    default:
        SAY(writer, "%s",
            PLAIN[command->kind] != NULL ? PLAIN[command->kind]
                                         : command_words.words[command->kind]);
    }
}

static CourseWords words_of(const Battle *battle, const Course *course, bool names_squares)
{
    Writer writer = {battle, course->turn.who, names_squares, {""}};
    for (int i = 0; i < course->count; i++) {
        SAY(&writer, "%s", i == 0 ? "" : i == course->count - 1 ? " and " : ", ");
        say_command(&writer, course->from[i], &course->commands[i]);
    }
    return writer.words;
}

CourseWords course_words(const Battle *battle, const Course *course, const Course *rival)
{
    const CourseWords words = words_of(battle, course, false);
    return rival != NULL && strcmp(words.text, words_of(battle, rival, false).text) == 0
               ? words_of(battle, course, true)
               : words;
}
