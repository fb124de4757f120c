#include "screens/common/plight.h"

#include "battle/goal.h"
#include "battle/setback.h"
#include "content/explanation.h"
#include "screens/common/phrases.h"

enum {
    DOINGS_MAX = 4,
    BADGES_MAX = DOINGS_MAX + CONDITIONS_MAX + AURAS_MAX,
    EXPLAINED_MAX = 6, /* more would make a tooltip taller than the screen */
    ICON = 16,
    ICON_GAP = 2,
    BADGE_GAP = 5,
    MORE_WIDTH = 22,
    TOOLTIP_SIZE = 8192,
};

/* Those that say who gives its orders, whether it has any, and whether it can be seen. */
static const States GRAVE =
    STATE_CHARMED | STATE_HELPLESS | STATE_IDLE | STATE_AFRAID | STATE_BERSERK | STATE_INVISIBLE;

typedef struct {
    const char *icon;
    const char *name;
    Tone tone;
    const char *meaning; /* NULL for an affect or a setback, which have words of their own */
    const Affect *affect;
    int level;
    int rounds; /* left, counting this one; 0 if it lasts */
} Badge;

typedef struct {
    int count;
    Badge list[BADGES_MAX];
} Badges;

static void add_word(Badges *badges, const char *icon, const char *name, Tone tone,
                     const char *meaning)
{
    badges->list[badges->count++] =
        (Badge){.icon = icon, .name = name, .tone = tone, .meaning = meaning};
}

static void add_fate(Badges *badges, const Battle *battle, CreatureId who)
{
    const Status status = battle->creatures[who].status;
    if (goal_has_escaped(battle, who)) {
        add_word(badges, "exit", "Out by the exit", TONE_GOOD, "Safe, and counted for the goal.");
    } else if (status == STATUS_DYING) {
        add_word(badges, "bandage", status_name(status), TONE_BAD,
                 "Loses a hit point each round until bandaged or healed, and dies at -10.");
    } else if (status == STATUS_UNCONSCIOUS) {
        add_word(badges, "sleep", status_name(status), TONE_WARNING, "Down, but not bleeding.");
    } else {
        add_word(badges, status >= STATUS_FLED ? "retreat" : "skull", status_name(status),
                 status >= STATUS_FLED ? TONE_MUTED : TONE_BAD, "Out of the fight.");
    }
}

static void add_condition(Badges *badges, const Battle *battle, const Condition *condition)
{
    const Affect *affect = battle_affect(battle, condition->affect);
    badges->list[badges->count++] = (Badge){
        .icon = affect->icon,
        .name = affect->name,
        .tone = affect->is_harmful ? TONE_BAD : TONE_GOOD,
        .affect = affect,
        .level = condition->level,
        .rounds = condition->ends == 0 ? 0 : condition->ends - int_max(battle->round, 1) + 1,
    };
}

static void add_conditions(Badges *badges, const Battle *battle, const Creature *creature,
                           bool are_grave)
{
    for (int i = 0; i < creature->condition_count; i++) {
        const Condition *condition = &creature->conditions[i];
        const Affect *affect = battle_affect(battle, condition->affect);
        const bool matters =
            creature_stands(creature) || effects_find(&affect->effects, EFFECT_RISE) != NULL;
        if (!condition->is_innate && matters && ((affect->states & GRAVE) != 0) == are_grave) {
            add_condition(badges, battle, condition);
        }
    }
}

static void list_badges(Badges *badges, const Battle *battle, CreatureId who, Ui *ui)
{
    const Creature *creature = &battle->creatures[who];
    badges->count = 0;
    if (!creature_stands(creature)) {
        add_fate(badges, battle, who);
    }
    add_conditions(badges, battle, creature, true);
    /* A condition that caused one has its own badge. */
    const Setback setback = setback_of_creature(battle, who);
    if (setback.kind != SETBACK_NONE && setback.affect == NONE) {
        const SetbackWords words = setback_words(battle, who, setback);
        add_word(badges, words.icon, ui_format(ui, "%s", words.cry), TONE_WARNING, NULL);
    }
    if (creature->is_broken) {
        add_word(badges, "retreat", "Broken", TONE_BAD, "Its morale has failed.");
    }
    if (creature->casting != NONE) {
        const Spell *spell =
            battle_spell(battle, creature->profile->abilities[creature->casting].spell.index);
        add_word(badges, spell->icon, "Casting", TONE_GOLD,
                 ui_format(ui, "%s. Any damage loses the spell.", spell->name));
    }
    if (creature->is_guarding) {
        add_word(badges, "guard", "Guarding", TONE_PLAIN,
                 "Strikes the first foe to step next to it.");
    }
    add_conditions(badges, battle, creature, false);
    if (creature_stands(creature)) {
        Lent lent;
        battle_gather_auras(&lent, battle, creature);
        for (int i = 0; i < lent.count; i++) {
            add_condition(badges, battle, &lent.list[i]);
        }
    }
}

static const char *caption_of(Ui *ui, const Badge *badge, bool is_named)
{
    const char *name = is_named ? badge->name : "";
    return badge->rounds > 0 ? ui_format(ui, "%s%s%d", name, is_named ? " " : "", badge->rounds)
                             : name;
}

static int badge_width(const Ui *ui, const char *caption)
{
    return ICON + (caption[0] != '\0' ? ICON_GAP + ui_text_width(ui, TYPE_BOLD_12, caption) : 0);
}

int plight_describe(const Battle *battle, CreatureId who, Ui *ui, Box row, Align align)
{
    Badges badges;
    list_badges(&badges, battle, who, ui);
    const char *captions[BADGES_MAX];
    int width = -BADGE_GAP;
    for (int i = 0; i < badges.count; i++) {
        captions[i] = caption_of(ui, &badges.list[i], false);
        width += BADGE_GAP + badge_width(ui, captions[i]);
    }
    for (int i = 0; i < badges.count; i++) {
        const char *named = caption_of(ui, &badges.list[i], true);
        const int growth = badge_width(ui, named) - badge_width(ui, captions[i]);
        if (width + growth > row.w) {
            break;
        }
        captions[i] = named;
        width += growth;
    }

    const bool overflows = width > row.w;
    width = int_clamp(width, 0, row.w);
    row = align == ALIGN_RIGHT ? box_cut_right(&row, width, 0) : row;
    for (int i = 0; i < badges.count; i++) {
        const int own = badge_width(ui, captions[i]);
        if (overflows && own + BADGE_GAP + MORE_WIDTH > row.w) {
            ui_label(ui, row, STYLE(BOLD_12, MUTED, LEFT), "+%d", badges.count - i);
            break;
        }
        Box box = box_cut_left(&row, own, BADGE_GAP);
        ui_icon(ui, box_centred(box_cut_left(&box, ICON, ICON_GAP), ICON, ICON),
                badges.list[i].icon);
        if (captions[i][0] != '\0') {
            ui_label(ui, box, (TextStyle){TYPE_BOLD_12, badges.list[i].tone, ALIGN_LEFT}, "%s",
                     captions[i]);
        }
    }
    return width;
}

static void explain_badge(char text[static TOOLTIP_SIZE], const Battle *battle, CreatureId who,
                          const Badge *badge)
{
    if (badge->affect == NULL && badge->meaning == NULL) {
        return;
    }
    const char *span = badge->tone == TONE_BAD    ? SPAN_BAD
                       : badge->tone == TONE_GOOD ? SPAN_GOOD
                                                  : SPAN_BOLD;
    text_append(text, TOOLTIP_SIZE, "\n%s%s" SPAN_END, span, badge->name);
    if (badge->rounds == 1) {
        text_append(text, TOOLTIP_SIZE, " (to the end of this round)");
    } else if (badge->rounds > 1) {
        text_append(text, TOOLTIP_SIZE, " (%d rounds left)", badge->rounds);
    }
    const Potency potency = {badge->level, battle->creatures[who].profile->max_hp, 0};
    text_append(text, TOOLTIP_SIZE, ": %s",
                badge->affect != NULL
                    ? explain_affect(NULL, &battle->setup->book, badge->affect, &potency).text
                    : badge->meaning);
}

const char *plight_explain(const Battle *battle, CreatureId who, Ui *ui)
{
    const Creature *creature = &battle->creatures[who];
    const Profile *profile = creature->profile;
    char text[TOOLTIP_SIZE];
    text_format(text, sizeof text, "%s  " SPAN_MUTED "%s" SPAN_END "\n%d / %d hp",
                phrase_name(battle, who).text,
                battle->setup->entrants[who].is_leader ? "Leader" : profile->title, creature->hp,
                profile->max_hp);
    if (profile->max_mana > 0) {
        text_append(text, sizeof text, " · %d / %d mana", creature->mana, profile->max_mana);
    }
    if (profile->max_grace > 0) {
        text_append(text, sizeof text, " · %d / %d grace", creature->grace, profile->max_grace);
    }
    const Setback setback = setback_of_creature(battle, who);
    if (setback.kind != SETBACK_NONE) {
        text_append(text, sizeof text, "\n%s", phrase_setback(battle, who, setback).text);
    } else if (creature_stands(creature) && battle->round > 0 && creature->initiative == 0) {
        text_append(text, sizeof text, "\nHas acted this round.");
    }
    Badges badges;
    list_badges(&badges, battle, who, ui);
    for (int i = 0; i < int_min(badges.count, EXPLAINED_MAX); i++) {
        explain_badge(text, battle, who, &badges.list[i]);
    }
    if (badges.count > EXPLAINED_MAX) {
        text_append(text, sizeof text, "\n" SPAN_MUTED "Inspect it for %d more." SPAN_END,
                    badges.count - EXPLAINED_MAX);
    }
    return ui_format(ui, "%s", text);
}
