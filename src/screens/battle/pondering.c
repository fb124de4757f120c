#include "screens/battle/pondering.h"

#include "ai/master/search.h"

static void think(void *context, Progress leave)
{
    Pondering *pondering = context;
    if (pondering->task == TOPIC_TURN) {
        pondering->advice.course = master_choose(&pondering->battle, leave).course;
    } else {
        advice_work_out(&pondering->advice, &pondering->battle, leave);
    }
}

const Advice *pondering_ask(Pondering *pondering, Topic topic, const Battle *battle)
{
    if (pondering->topic != topic) {
        pondering_drop(pondering);
    }
    if (errand_is_running(pondering->errand)) {
        return NULL;
    }
    errand_end(pondering->errand);
    pondering->errand = NULL;
    if (pondering->topic != topic) {
        pondering->topic = pondering->task = topic;
        battle_copy(&pondering->battle, battle);
        pondering->errand = errand_start(think, pondering, NULL);
        if (pondering->errand != NULL) {
            return NULL;
        }
        think(pondering, (Progress){0});
    }
    return &pondering->advice;
}

void pondering_drop(Pondering *pondering)
{
    pondering->topic = TOPIC_NONE;
    errand_stop(pondering->errand);
}

void pondering_release(Pondering *pondering)
{
    errand_end(pondering->errand);
    pondering->errand = NULL;
    pondering->topic = TOPIC_NONE;
}
