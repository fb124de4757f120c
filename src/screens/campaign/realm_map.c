#include "screens/campaign/realm_map.h"

#include "screens/common/campaign_panels.h"
#include "screens/common/scenery.h"

#include <math.h>

enum {
    FRAME = 8,
    OPEN_MARK_SIZE = 54,
    SCENE_MARK_SIZE = 46,
    PLAYED_MARK_SIZE = 28,
    ICON_INSET_DIVISOR = 7,
    WON_MARK_SIZE = 24,
    FAR_MARK_SIZE = 14,
    DOT_SIZE = 4,
    DOT_SPACING = 10,
    /* A longer road is drawn with its dots further apart. */
    DOTS_MAX = 800,
    /* Further stops that are open or played get a plain mark. */
    FACES_MAX = 64,
    ICONS_MAX = 128,
    REGION_WIDTH = 220,
    REGION_HEIGHT = 28,
    PENNANT_HEIGHT = 26,
};

/* What has been drawn so far. */
typedef struct {
    int faces;
    int icons;
} Pictured;

static Box spot_of(Box picture, RealmPoint place, int w, int h)
{
    const Box point = {picture.x + picture.w * place.x / REALM_SIZE,
                       picture.y + picture.h * place.y / REALM_SIZE, 0, 0};
    return box_keep_inside(box_centred(point, w, h), picture);
}

static void describe_road(Ui *ui, Box picture, RealmPoint from, RealmPoint to, Tone tone,
                          int spacing)
{
    const Box start = spot_of(picture, from, DOT_SIZE, DOT_SIZE);
    const Box end = spot_of(picture, to, DOT_SIZE, DOT_SIZE);
    const int dots = (int)hypot(end.x - start.x, end.y - start.y) / spacing;
    for (int i = 1; i < dots; i++) {
        const Box dot = {start.x + (end.x - start.x) * i / dots,
                         start.y + (end.y - start.y) * i / dots, DOT_SIZE, DOT_SIZE};
        ui_add(ui, WIDGET_RULE, dot)->style.tone = tone;
    }
}

static int dot_spacing(const RealmMap *map, Box picture)
{
    const Waymark *marks = map->chart->marks;
    double length = 0;
    for (const Waymark *to = marks; to < marks + map->campaign->row->stop_count; to++) {
        if (to->from != NONE) {
            const RealmPoint from = marks[to->from].place;
            length += hypot(to->place.x - from.x, to->place.y - from.y);
        }
    }
    return int_max(DOT_SPACING, (int)ceil(length * picture.w / REALM_SIZE / DOTS_MAX));
}

static Tone road_tone(const Waymark *mark, const Stop *stop)
{
    if (mark->kind == WAYMARK_UNCHOSEN) {
        return TONE_PARTY;
    }
    if (mark->kind == WAYMARK_CLOSED || stop->is_optional) {
        return TONE_FAINT;
    }
    return stop->battle != NULL && stop->battle->bars_camp ? TONE_BAD : TONE_MUTED;
}

/* The road is drawn as far as the party has come. A stretch with no camp on it is red. */
static void describe_roads(const RealmMap *map, Ui *ui, Box picture)
{
    const int spacing = dot_spacing(map, picture);
    const Waymark *marks = map->chart->marks;
    for (int i = 0; i < map->campaign->row->stop_count; i++) {
        if (marks[i].from != NONE) {
            describe_road(ui, picture, marks[marks[i].from].place, marks[i].place,
                          road_tone(&marks[i], &map->campaign->row->stops[i]), spacing);
        }
    }
}

const Monster *realm_map_chief_foe(const Catalogue *catalogue, const Encounter *encounter)
{
    const Squads *squads = encounter->leaders.count > 0 ? &encounter->leaders : &encounter->foes;
    const Monster *chief = &catalogue->monsters[squads->list[0].monster.index];
    for (int i = 1; i < squads->count; i++) {
        const Monster *monster = &catalogue->monsters[squads->list[i].monster.index];
        chief = monster->score > chief->score ? monster : chief;
    }
    return chief;
}

static Widget *describe_battle(const RealmMap *map, Ui *ui, Box picture, int index,
                               Pictured *pictured)
{
    const Campaign *campaign = map->campaign;
    const Stop *stop = &campaign->row->stops[index];
    const bool is_selected = index == map->selected;
    const Box small = spot_of(picture, stop->place, WON_MARK_SIZE, WON_MARK_SIZE);
    if (campaign_has_won(campaign, stop->battle) && stop != map->next) {
        Widget *tick = ui_badge(ui, small, is_selected ? TONE_GOLD : TONE_PARTY, NULL);
        tick->is_marked = true;
        return tick;
    }
    if (++pictured->faces > FACES_MAX && !is_selected && stop->is_optional) {
        return ui_badge(ui, small, TONE_BAD, NULL);
    }
    const Figure chief = monster_figure(realm_map_chief_foe(campaign->catalogue, stop->battle));
    const Box box = spot_of(picture, stop->place, OPEN_MARK_SIZE, OPEN_MARK_SIZE);
    Widget *face = ui_portrait(ui, box, &chief, true);
    face->is_selected = is_selected;
    return face;
}

static Widget *describe_scene(const RealmMap *map, Ui *ui, Box picture, int index,
                              Pictured *pictured)
{
    const Waymark *mark = &map->chart->marks[index];
    const bool is_open = mark->kind == WAYMARK_OPEN;
    const int size = is_open ? SCENE_MARK_SIZE : PLAYED_MARK_SIZE;
    const Box box = spot_of(picture, mark->place, size, size);
    Widget *disc = ui_badge(ui, box, index == map->selected ? TONE_GOLD : TONE_PARTY, NULL);
    disc->is_selected = is_open;
    if (++pictured->icons <= ICONS_MAX || index == map->selected) {
        const int inset = size / ICON_INSET_DIVISOR;
        ui_icon(ui, box_inset(box, inset, inset), waymark_icon(mark))->is_ghost = true;
    }
    return disc;
}

static void describe_unreached(const Waymark *mark, Ui *ui, Box picture, int index)
{
    if (mark->kind == WAYMARK_AHEAD) {
        ui_badge(ui, spot_of(picture, mark->place, FAR_MARK_SIZE, FAR_MARK_SIZE), TONE_MUTED, NULL);
        return;
    }
    const bool is_closed = mark->kind == WAYMARK_CLOSED;
    Widget *badge = ui_badge(ui, spot_of(picture, mark->place, WON_MARK_SIZE, WON_MARK_SIZE),
                             is_closed ? TONE_MUTED : TONE_PARTY, is_closed ? "×" : "?");
    badge->is_selected = is_closed;
    badge->style.type = TYPE_BOLD_16;
    badge->name = badge->tooltip = is_closed ? "The road not taken" : "A road that can be chosen";
    badge->argument = index;
    badge->skips_focus = true;
}

static void describe_marks(const RealmMap *map, Ui *ui, Box picture)
{
    const CampaignRow *row = map->campaign->row;
    for (int i = 0; i < row->stop_count; i++) {
        const Waymark *mark = &map->chart->marks[i];
        if (mark->kind != WAYMARK_NONE && mark->kind < WAYMARK_OPEN) {
            describe_unreached(mark, ui, picture, i);
        }
    }
    Pictured pictured = {0};
    for (int i = 0; i < row->stop_count; i++) {
        if (map->chart->marks[i].kind < WAYMARK_OPEN) {
            continue;
        }
        const Stop *stop = &row->stops[i];
        Widget *mark = stop->battle != NULL ? describe_battle(map, ui, picture, i, &pictured)
                                            : describe_scene(map, ui, picture, i, &pictured);
        mark->focus_action = map->action;
        mark->argument = i;
        mark->name = stop->name;
        mark->tooltip = i == map->selected ? NULL : stop->name;
        mark->is_default = i == map->selected;
    }
}

/* The selected stop's name, over its mark. */
static void describe_pennant(Ui *ui, Box picture, RealmPoint place, const char *name)
{
    const int width = int_min(picture.w, ui_text_width(ui, TYPE_BOLD_14, name) + 2 * PANEL_GAP);
    Box box = spot_of(picture, place, width, PENNANT_HEIGHT);
    const int rise = (OPEN_MARK_SIZE + PENNANT_HEIGHT) / 2 + 2;
    box.y += box.y - rise >= picture.y ? -rise : rise;
    Widget *note = ui_add(ui, WIDGET_NOTE, box);
    note->style.tone = TONE_GOLD;
    note->is_ghost = true;
    Widget *label = ui_label(ui, box, STYLE(BOLD_14, GOLD, CENTRE), "%s", name);
    label->is_ghost = label->may_cut = true;
}

static void describe_regions(Ui *ui, Box picture, const Campaign *campaign)
{
    const Chapter *own = campaign_chapter(campaign);
    for (int i = 0; i < campaign->row->chapter_count; i++) {
        const Chapter *chapter = &campaign->row->chapters[i];
        const Tone tone = chapter == own ? TONE_BAD : TONE_PLAIN;
        Widget *label =
            ui_label(ui, spot_of(picture, chapter->place, REGION_WIDTH, REGION_HEIGHT),
                     (TextStyle){TYPE_TITLE_20, tone, ALIGN_CENTRE}, "%s", chapter->region);
        label->may_cut = true;
        label->is_ghost = true;
    }
}

void realm_map_describe(const RealmMap *map, Ui *ui, Box box)
{
    const Campaign *campaign = map->campaign;
    ui_add(ui, WIDGET_PARCHMENT, box);
    const Box picture =
        scenery_map(ui, box_inset(box, FRAME, FRAME), campaign->catalogue, campaign->row);
    describe_regions(ui, picture, campaign);
    describe_roads(map, ui, picture);
    describe_marks(map, ui, picture);
    describe_pennant(ui, picture, map->chart->marks[map->selected].place,
                     campaign->row->stops[map->selected].name);
}
