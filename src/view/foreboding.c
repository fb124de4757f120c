#include "view/foreboding.h"

#include "rules/use.h"

#include <string.h>

static bool is_same(Venture a, Venture b)
{
    return a.kind == b.kind && a.moment == b.moment && a.ability == b.ability &&
           a.has_use == b.has_use && square_equal(a.used, b.used) && a.stance.who == b.stance.who &&
           square_equal(a.stance.at, b.stance.at) && a.stance.set == b.stance.set &&
           a.stance.has_attacked == b.stance.has_attacked;
}

static void raise_alarms(Foreboding *foreboding, const Threats *threats, Alarm alarm)
{
    for (int i = 0; i < threats->count; i++) {
        foreboding->alarms[threats->list[i].who] = alarm;
    }
}

/* An open door lets in arrows and spells that a shut one stops. */
static void expose_after_use(Exposure *exposure, const Battle *battle, Venture about)
{
    const UseForecast use =
        use_forecast(battle, (Use){about.stance.who, about.stance.at, about.used});
    Battle then;
    battle_copy(&then, battle);
    for (int i = 0; i < use.count; i++) {
        battle_apply(&then,
                     &(Event){EVENT_GROUND_CHANGED, NONE,
                              .ground_changed = {use.squares[i], use.before->becomes.index}});
    }
    exposure_of(exposure, &then, about.stance);
}

void foreboding_update(Foreboding *foreboding, const Battle *battle, Venture about)
{
    if (is_same(foreboding->about, about)) {
        return;
    }
    foreboding->about = about;
    memset(foreboding->alarms, 0, sizeof foreboding->alarms);
    if (about.kind == FOREBODING_SQUARE) {
        if (about.has_use) {
            expose_after_use(&foreboding->exposure, battle, about);
        } else {
            exposure_of(&foreboding->exposure, battle, about.stance);
        }
        raise_alarms(foreboding, &foreboding->exposure.next_round, ALARM_POSSIBLE);
        raise_alarms(foreboding, &foreboding->exposure.this_round, ALARM_CERTAIN);
    } else if (about.kind == FOREBODING_SPELL) {
        interlude_of(&foreboding->interlude, battle, about.stance.who, about.ability);
        for (int i = 0; i < foreboding->interlude.count; i++) {
            foreboding->alarms[foreboding->interlude.order[i]] = ALARM_HARMLESS;
        }
        raise_alarms(foreboding, &foreboding->interlude.breakers, ALARM_CERTAIN);
    }
}

const char *alarm_icon(Alarm alarm)
{
    static const char *const ICONS[] = {NULL, "alarm-harmless", "alarm-possible", "alarm-certain"};
    return ICONS[alarm];
}
