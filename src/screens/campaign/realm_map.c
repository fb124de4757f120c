#include "screens/campaign/realm_map.h"

#include "screens/common/campaign_panels.h"

#include <math.h>

enum {
    /* The shape of realm.svg. */
    PICTURE_WIDTH = 900,
    PICTURE_HEIGHT = 630,
    FRAME = 8,
    OPEN_MARK_SIZE = 54,
    WON_MARK_SIZE = 24,
    FAR_MARK_SIZE = 14,
    DOT_SIZE = 4,
    DOT_SPACING = 10,
    /* A longer road is drawn with its dots further apart. */
    DOTS_MAX = 800,
    /* Further battles that are open get a plain mark. */
    FACES_MAX = 64,
    REGION_WIDTH = 220,
    REGION_HEIGHT = 28,
    PENNANT_HEIGHT = 26,
};

static Box spot_of(Box picture, RealmPoint place, int w, int h)
{
    const Box point = {picture.x + picture.w * place.x / REALM_SIZE,
                       picture.y + picture.h * place.y / REALM_SIZE, 0, 0};
    return box_keep_inside(box_centred(point, w, h), picture);
}

static void describe_road(Ui *ui, Box picture, const Encounter *from, const Encounter *to,
                          Tone tone, int spacing)
{
    const Box start = spot_of(picture, from->place, DOT_SIZE, DOT_SIZE);
    const Box end = spot_of(picture, to->place, DOT_SIZE, DOT_SIZE);
    const int dots = (int)hypot(end.x - start.x, end.y - start.y) / spacing;
    for (int i = 1; i < dots; i++) {
        const Box dot = {start.x + (end.x - start.x) * i / dots,
                         start.y + (end.y - start.y) * i / dots, DOT_SIZE, DOT_SIZE};
        ui_add(ui, WIDGET_RULE, dot)->style.tone = tone;
    }
}

static int dot_spacing(Box picture, const Campaign *campaign)
{
    const Encounter *last = NULL;
    double length = 0;
    for (int i = 0; i < campaign->catalogue->encounter_count; i++) {
        const Encounter *encounter = &campaign->catalogue->encounters[i];
        if (last != NULL) {
            length += hypot(encounter->place.x - last->place.x, encounter->place.y - last->place.y);
        }
        last = encounter->is_optional ? last : encounter;
    }
    return int_max(DOT_SPACING, (int)ceil(length * picture.w / REALM_SIZE / DOTS_MAX));
}

/* The road is drawn as far as the party has come. A stretch with no camp on it is red. */
static void describe_roads(Ui *ui, Box picture, const Campaign *campaign)
{
    const int spacing = dot_spacing(picture, campaign);
    const Encounter *last = NULL;
    for (int i = 0; i < campaign->catalogue->encounter_count; i++) {
        const Encounter *encounter = &campaign->catalogue->encounters[i];
        if (last != NULL && campaign_has_reached(campaign, encounter)) {
            const Tone tone = encounter->is_optional ? TONE_FAINT : TONE_MUTED;
            describe_road(ui, picture, last, encounter, encounter->bars_camp ? TONE_BAD : tone,
                          spacing);
        }
        last = encounter->is_optional ? last : encounter;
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

static Widget *describe_mark(Ui *ui, Box picture, const Campaign *campaign,
                             const Encounter *encounter, bool is_selected, int *faces)
{
    if (campaign_has_won(campaign, encounter) && encounter != campaign_next_required(campaign)) {
        const Box box = spot_of(picture, encounter->place, WON_MARK_SIZE, WON_MARK_SIZE);
        Widget *tick = ui_badge(ui, box, is_selected ? TONE_GOLD : TONE_PARTY, NULL);
        tick->is_marked = true;
        return tick;
    }
    if (++*faces > FACES_MAX && !is_selected && encounter->is_optional) {
        return ui_badge(ui, spot_of(picture, encounter->place, WON_MARK_SIZE, WON_MARK_SIZE),
                        TONE_BAD, NULL);
    }
    const Figure chief = monster_figure(realm_map_chief_foe(campaign->catalogue, encounter));
    const Box box = spot_of(picture, encounter->place, OPEN_MARK_SIZE, OPEN_MARK_SIZE);
    Widget *face = ui_portrait(ui, box, &chief, true);
    face->is_selected = is_selected;
    return face;
}

static void describe_marks(Ui *ui, Box picture, const Campaign *campaign, const Encounter *selected,
                           int action)
{
    int faces = 0;
    for (int i = 0; i < campaign->catalogue->encounter_count; i++) {
        const Encounter *encounter = &campaign->catalogue->encounters[i];
        if (!campaign_has_reached(campaign, encounter)) {
            ui_badge(ui, spot_of(picture, encounter->place, FAR_MARK_SIZE, FAR_MARK_SIZE),
                     TONE_MUTED, NULL);
            continue;
        }
        Widget *mark =
            describe_mark(ui, picture, campaign, encounter, encounter == selected, &faces);
        mark->focus_action = action;
        mark->argument = i;
        mark->name = encounter->name;
        mark->tooltip = encounter == selected ? NULL : encounter->name;
        mark->is_default = encounter == selected;
    }
}

/* The selected battle's name, over its mark. */
static void describe_pennant(Ui *ui, Box picture, const Encounter *selected)
{
    const int width = ui_text_width(ui, TYPE_BOLD_14, selected->name) + 2 * PANEL_GAP;
    Box box = spot_of(picture, selected->place, width, PENNANT_HEIGHT);
    const int rise = (OPEN_MARK_SIZE + PENNANT_HEIGHT) / 2 + 2;
    box.y += box.y - rise >= picture.y ? -rise : rise;
    Widget *note = ui_add(ui, WIDGET_NOTE, box);
    note->style.tone = TONE_GOLD;
    note->is_ghost = true;
    ui_label(ui, box, STYLE(BOLD_14, GOLD, CENTRE), "%s", selected->name)->is_ghost = true;
}

static void describe_regions(Ui *ui, Box picture, const Campaign *campaign)
{
    for (int i = 0; i < campaign->catalogue->chapter_count; i++) {
        const Chapter *chapter = &campaign->catalogue->chapters[i];
        const Tone tone = chapter == campaign_chapter(campaign) ? TONE_BAD : TONE_PLAIN;
        Widget *label =
            ui_label(ui, spot_of(picture, chapter->place, REGION_WIDTH, REGION_HEIGHT),
                     (TextStyle){TYPE_TITLE_20, tone, ALIGN_CENTRE}, "%s", chapter->region);
        label->may_cut = true;
        label->is_ghost = true;
    }
}

void realm_map_describe(Ui *ui, Box box, const Campaign *campaign, const Encounter *selected,
                        int action)
{
    ui_add(ui, WIDGET_PARCHMENT, box);
    const Box room = box_inset(box, FRAME, FRAME);
    const int width = int_min(room.w, room.h * PICTURE_WIDTH / PICTURE_HEIGHT);
    const Box picture = box_centred(room, width, width * PICTURE_HEIGHT / PICTURE_WIDTH);
    ui_picture(ui, picture, "realm");
    describe_regions(ui, picture, campaign);
    describe_roads(ui, picture, campaign);
    describe_marks(ui, picture, campaign, selected, action);
    describe_pennant(ui, picture, selected);
}
