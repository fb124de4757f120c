#include "screens/replays/health_chart.h"

#include "screens/common/phrases.h"

_Static_assert((int)CHART_LINES == (int)SIDE_COUNT, "a chart has a line for each side");

int side_hit_points(const Battle *battle, Side side)
{
    int total = 0;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (creature_stands(creature) && battle_home_side(battle, (CreatureId)who) == side) {
            total += int_max(creature->hp, 0);
        }
    }
    return total;
}

void health_chart_make(Chart *chart, const Replay *replay)
{
    *chart = (Chart){.top = 1};
    Battle battle;
    replay_seek(replay, 0, &battle);
    int position = 0;
    for (int point = 0; point < CHART_POINTS; point++) {
        const int64_t goal = (int64_t)replay->event_count * point / (CHART_POINTS - 1);
        while (position < goal) {
            battle_apply(&battle, &replay->events[position++]);
        }
        for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
            ChartLine *line = &chart->lines[side];
            line->tone = side_tone(side);
            line->values[point] = side_hit_points(&battle, side);
            chart->top = int_max(chart->top, line->values[point]);
        }
    }
}
