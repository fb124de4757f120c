/* What is written on the creatures: bars, badges, crowns, facings and the odds of an order. Lengths
 * are in the art's units, but for the least sizes, which are logical. */
#include "render/field/marks.h"

#include "render/field/standee.h"
#include "render/lettering.h"

#include <math.h>

enum {
    BAR_HEIGHT = 8,
    BAR_HEIGHT_LEAST = 6,
    BAR_INSET = 8,
    BAR_SEGMENTS = 4,
    SEGMENT_LEAST = 8,
    BADGE = 20,
    BADGE_LEAST = 13,
    CROWN = 24,
    CROWN_LEAST = 15,
    FACING = 13,
    FACING_LEAST = 9,
    ARROW_VIEW = 20,
    POINTER = 24,
    POINTER_LEAST = 16,
    CAPTION_LEAST = 10,
    MARKUP_SIZE = 256,
    COLOUR_EMPTY_BAR = 0x4a405e,
    COLOUR_FRIENDLY_FIRE = 0xff5a5a,
    COLOUR_HARMFUL = 0xff6a5a,
};

static const float CAPTION_SHAPE =
    0.72F; /* the room that it may take, to the width of a footprint */
static const float SEGMENT_OPACITY = 0.5F;

typedef struct {
    const char *icon;
    Colour rim;
} Badge;

typedef struct {
    int count; /* may be more than are kept */
    Badge list[BADGES_MAX];
} Badges;

MarkLayout mark_layout(BoxF footprint, float tile, int badges_wanted, bool has_crown)
{
    const float unit = tile / ART_TILE;
    const float inset = floorf(BAR_INSET * unit);
    const float height = fmaxf(BAR_HEIGHT_LEAST, roundf(BAR_HEIGHT * unit));
    const float badge = fminf(fmaxf(BADGE_LEAST, roundf(BADGE * unit)), floorf(tile / 2));
    const float bar_top = footprint.y + footprint.h - height;
    const float crown =
        has_crown ? fminf(fmaxf(CROWN_LEAST, roundf(CROWN * unit)), tile - badge) : 0;
    const float room = footprint.w - crown;
    MarkLayout layout = {
        .bar = {footprint.x + inset, bar_top, footprint.w - 2 * inset, height},
        .crown = {footprint.x + room, bar_top - crown, crown, crown},
        .badge_count = int_min(int_min(badges_wanted, BADGES_MAX), (int)(room / badge)),
    };
    const float spare = room - (float)layout.badge_count * badge;
    for (int i = 0; i < layout.badge_count; i++) {
        layout.badges[i] = (BoxF){footprint.x + fminf(inset / 2, spare / 2) + (float)i * badge,
                                  bar_top - badge, badge, badge};
    }
    return layout;
}

static void paint_hp_bar(const Lens *lens, const Standee *standee, BoxF frame)
{
    const Creature *creature = standee->creature;
    const BoxF bar = boxf_inset(frame, fmaxf(1, roundf(frame.h / 6)));
    const float full = creature->profile->max_hp;
    const int safe = creature->hp - lens->view->overlay.creatures[standee->who].at_risk;
    paint_box(lens->painter, frame, COLOUR_INK);
    paint_box(lens->painter, bar, COLOUR_EMPTY_BAR);
    paint_box(lens->painter,
              (BoxF){bar.x, bar.y, bar.w * time_share(standee->posture.hp, full), bar.h},
              COLOUR_CREAM);
    /* The last hit point still shows. */
    const float left = safe > 0 ? fmaxf(1, bar.w * time_share((float)safe, full)) : 0;
    paint_box(lens->painter, (BoxF){bar.x, bar.y, left, bar.h},
              creature->side == SIDE_SECOND ? COLOUR_FOE : COLOUR_PARTY);
    for (int i = 1; i < BAR_SEGMENTS && bar.w >= BAR_SEGMENTS * SEGMENT_LEAST; i++) {
        paint_box(lens->painter, (BoxF){bar.x + bar.w * (float)i / BAR_SEGMENTS, bar.y, 1, bar.h},
                  colour_fade(COLOUR_INK, SEGMENT_OPACITY));
    }
}

static void paint_arrowhead(const Lens *lens, PointF centre, float size, Direction direction,
                            Colour colour)
{
    char markup[MARKUP_SIZE];
    text_format(markup, sizeof markup,
                "<path transform=\"rotate(%d 10 10)\" d=\"M10 3L17 14H3Z\" fill=\"#fff\" "
                "stroke=\"#1e1626\" stroke-width=\"2\" stroke-linejoin=\"round\"/>",
                (int)direction * 360 / DIRECTION_COUNT);
    paint_markup(lens->painter, boxf_around(centre, size, size), ARROW_VIEW, ARROW_VIEW, markup,
                 colour);
}

/* Round the base like the needle of a compass, and clear of the bar. */
static void paint_facing(const Lens *lens, const Standee *standee, BoxF bar)
{
    const Direction facing = standee->creature->facing;
    const float size = fmaxf(FACING_LEAST, FACING * lens->unit);
    const Square step = square_step(square_at(0, 0), facing);
    const float below = bar.y + bar.h + (step.x == 0 ? size / 5 : -size / 5);
    const float above = bar.y - size * (step.y < 0 ? 1 : 0.5F);
    const PointF at = {boxf_centre(bar).x + (float)step.x * (standee->box.w / 2 - size / 4),
                       step.y > 0 ? below : above};
    paint_arrowhead(lens, at, size, facing, COLOUR_CREAM);
}

static void add_badge(Badges *badges, const char *icon, Colour rim)
{
    if (badges->count < BADGES_MAX) {
        badges->list[badges->count] = (Badge){icon, rim};
    }
    badges->count++;
}

static const char *status_icon(const Creature *creature)
{
    if (creature->status == STATUS_DYING) {
        return "bandage";
    }
    if (creature->casting != NONE) {
        return "cast";
    }
    if (creature->is_guarding) {
        return "guard";
    }
    if (creature->is_broken) {
        return "retreat";
    }
    return creature->status >= STATUS_DEAD ? "skull" : NULL;
}

/* What it is doing, then what harms it, and then what helps. */
static Badges list_badges(const Battle *battle, const Creature *creature)
{
    Badges badges = {0};
    if (status_icon(creature) != NULL) {
        add_badge(&badges, status_icon(creature), COLOUR_CREAM);
    }
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < creature->condition_count; i++) {
            const Affect *affect = battle_affect(battle, creature->conditions[i].affect);
            const bool matters =
                creature_stands(creature) || effects_find(&affect->effects, EFFECT_RISE);
            if (!creature->conditions[i].is_innate && matters &&
                affect->is_harmful == (pass == 0)) {
                add_badge(&badges, affect->icon, affect->is_harmful ? COLOUR_HARMFUL : COLOUR_GOOD);
            }
        }
    }
    return badges;
}

static void paint_badge(const Lens *lens, BoxF box, Badge badge)
{
    paint_rounded(lens->painter, box, box.w / 4, badge.rim);
    paint_rounded(lens->painter, boxf_inset(box, 1), box.w / 4 - 1, COLOUR_BUTTON);
    paint_icon(lens->painter, boxf_inset(box, 0.5F), badge.icon, COLOUR_WHITE);
}

/* A cross on the last badge says that there are more. */
static void paint_more(const Lens *lens, BoxF badge)
{
    const float stroke = fmaxf(1, roundf(badge.w / 12));
    const BoxF plate = {badge.x + badge.w - 5 * stroke, badge.y, 5 * stroke, 5 * stroke};
    paint_box(lens->painter, plate, COLOUR_INK);
    paint_box(lens->painter, boxf_around(boxf_centre(plate), 3 * stroke, stroke), COLOUR_CREAM);
    paint_box(lens->painter, boxf_around(boxf_centre(plate), stroke, 3 * stroke), COLOUR_CREAM);
}

static bool is_trodden_on(const Battle *battle, const Creature *creature)
{
    FOR_EACH_SQUARE (square, creature->body) {
        if (!creature_stands(creature) && battle_occupant(battle, square) != NONE) {
            return true;
        }
    }
    return false;
}

/* On the smallest squares the odds of an order take the place of the badges, while they show. */
static bool is_cramped(const Lens *lens, const Standee *standee)
{
    return lens->view->overlay.creatures[standee->who].caption[0] != '\0' &&
           mark_layout(standee->box, lens->tile, 1, false).badges[0].y - standee->box.y <
               CAPTION_LEAST;
}

static void paint_tallies(const Lens *lens, const Standee *standee)
{
    const Badges badges = list_badges(lens->battle, standee->creature);
    const bool has_crown = standee->grandeur > 0 && creature_stands(standee->creature);
    MarkLayout layout = mark_layout(standee->box, lens->tile, badges.count, has_crown);
    if (standee->posture.fallen < 1) {
        paint_hp_bar(lens, standee, layout.bar);
    }
    if (is_cramped(lens, standee)) {
        return;
    }
    /* It leaves the usual place to whoever stands over it. */
    if (is_trodden_on(lens->battle, standee->creature)) {
        layout.badge_count = int_min(1, layout.badge_count);
        layout.badges[0].y = standee->box.y;
    }
    for (int i = 0; i < layout.badge_count; i++) {
        paint_badge(lens, layout.badges[i], badges.list[i]);
    }
    if (badges.count > layout.badge_count) {
        paint_more(lens, layout.badges[layout.badge_count - 1]);
    }
    if (has_crown) {
        paint_icon(lens->painter, layout.crown, "crown", COLOUR_WHITE);
    }
}

/* Over its head, unless that would put it on somebody else's feet. */
static void paint_pointer(const Lens *lens, const Standee *standee)
{
    const Body body = standee->creature->body;
    const Body above = {square_step(body.at, NORTH), body.width, 1};
    const float rise = POINTER / 2.0F + (standee->stature - 1) * (float)(body.height * ART_TILE);
    FOR_EACH_SQUARE (square, above) {
        if (battle_occupant(lens->battle, square) != NONE) {
            return;
        }
    }
    const PointF top = {boxf_centre(standee->box).x, standee->box.y};
    paint_arrowhead(lens, lens_offset(lens, top, 0, -rise),
                    fmaxf(POINTER_LEAST, POINTER * lens->unit), SOUTH, COLOUR_GOLD);
}

/* Above the badges if there are any, and small enough to keep off its neighbours. */
static void paint_caption(const Lens *lens, const Standee *standee, const CreatureMark *mark)
{
    static const struct {
        float room; /* the least, above the bar or the badges */
        float rise;
        TypeStyle type;
    } SIZES[] = {{36, 11, TYPE_NUMBER_20}, {20, 8, TYPE_BOLD_14}, {0, 5.5F, TYPE_BOLD_12}};
    const MarkLayout layout = mark_layout(standee->box, lens->tile, 1, false);
    const bool has_badges =
        !is_cramped(lens, standee) &&
        (standee->grandeur > 0 || list_badges(lens->battle, standee->creature).count > 0);
    const float ledge = has_badges ? layout.badges[0].y : layout.bar.y;
    int size = 0;
    while (fminf(ledge - standee->box.y, standee->box.w * CAPTION_SHAPE) < SIZES[size].room) {
        size++;
    }
    paint_outlined_text(
        lens->painter, (PointF){boxf_centre(layout.bar).x, ledge - SIZES[size].rise},
        SIZES[size].type, mark->is_friendly_fire ? COLOUR_FRIENDLY_FIRE : COLOUR_CREAM,
        mark->caption);
}

static void paint_pointers(const Lens *lens, const Standee *standee)
{
    const CreatureMark *mark = &lens->view->overlay.creatures[standee->who];
    const MarkLayout layout = mark_layout(standee->box, lens->tile, 1, false);
    if (mark->is_candidate || mark->is_friendly_fire) {
        paint_brackets(lens, standee->box,
                       mark->is_friendly_fire ? COLOUR_FRIENDLY_FIRE : COLOUR_WARNING);
    }
    if (standee->posture.fallen < 1) {
        paint_facing(lens, standee, layout.bar);
    }
    paint_plight_signs(lens, standee);
    if (mark->caption[0] != '\0') {
        paint_caption(lens, standee, mark);
    } else if (standee->who == lens->battle->active) {
        paint_pointer(lens, standee);
    }
}

static void paint_each(const Lens *lens, void (*paint)(const Lens *, const Standee *))
{
    for (int who = 0; who < lens->battle->creature_count; who++) {
        Standee standee;
        if (standee_of(lens, (CreatureId)who, &standee) && standee.posture.fade < 1 &&
            (creature_lies_on_field(standee.creature) || standee.posture.fallen < 1)) {
            paint(lens, &standee);
        }
    }
}

void paint_creature_marks(const Lens *lens)
{
    paint_each(lens, paint_pointers);
    paint_each(lens, paint_tallies);
    paint_each(lens, paint_leader_entrance);
}
