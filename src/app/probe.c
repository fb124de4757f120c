#include "app/probe.h"

#include "base/platform.h"
#include "game/stack.h"
#include "view/view.h"

#include <jansson.h>
#include <math.h>

enum {
    PLAIN_SIZE = 512
};

static json_t *pixels_json(Box box, float scale)
{
    return json_pack("[iiii]", (int)lroundf((float)box.x * scale),
                     (int)lroundf((float)box.y * scale), (int)lroundf((float)box.w * scale),
                     (int)lroundf((float)box.h * scale));
}

static json_t *plain_json(const char *text)
{
    char plain[PLAIN_SIZE];
    prose_plain(plain, sizeof plain, text != NULL ? text : "");
    return json_string(plain);
}

static json_t *widget_json(const Ui *ui, const Widget *widget, float scale)
{
    const bool has_key = widget->key != KEY_NONE && widget->kind != WIDGET_KEY_CAP;
    return json_pack("{s:o, s:o, s:o, s:s, s:b, s:b, s:b}", "name", plain_json(widget_name(widget)),
                     "label", plain_json(widget->label), "box", pixels_json(widget->box, scale),
                     "key", has_key ? key_name(widget->key).text : "", "enabled",
                     widget_is_pressable(widget) && widget->disabled == NULL, "gold",
                     widget->kind == WIDGET_GOLD_BUTTON, "focused", widget->id == ui->focus);
}

static json_t *field_json(const View *view, float scale)
{
    const Camera *camera = &view->camera;
    json_t *creatures = json_array();
    for (int who = 0; who < view->battle.creature_count; who++) {
        const Creature *creature = &view->battle.creatures[who];
        const Box box =
            creature_is_absent(creature) ? (Box){0} : camera_box_of(camera, creature->body);
        json_array_append_new(
            creatures,
            json_pack("{s:s, s:i, s:b, s:b, s:o}", "name", creature->profile->name, "side",
                      (int)creature->side, "stands", creature_stands(creature), "absent",
                      creature_is_absent(creature), "box", pixels_json(box, scale)));
    }
    return json_pack("{s:i, s:i, s:b, s:o, s:o}", "position", view->shown, "actor", view->actor,
                     "still", spot_distance(camera->previous, camera->goal) == 0, "clear",
                     pixels_json(camera->clear, scale), "creatures", creatures);
}

static json_t *screen_json(const Game *game, SDL_Point size, int releases)
{
    const Screen *screen = stack_top(game);
    const float scale = preferences_viewport(game, size.x, size.y).scale;
    const Ui *ui = &screen->ui;
    json_t *widgets = json_array();
    json_t *field = NULL;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->own_count; widget++) {
        if (widget->kind != WIDGET_SHORTCUT) {
            json_array_append_new(widgets, widget_json(ui, widget, scale));
        }
        if (field == NULL && widget->kind == WIDGET_CANVAS &&
            widget->canvas_kind == CANVAS_BATTLEFIELD) {
            field = field_json(widget->subject, scale);
        }
    }
    return json_pack("{s:s, s:i, s:i, s:i, s:o, s:o*}", "screen", screen->type->name, "width",
                     size.x, "height", size.y, "releases", releases, "widgets", widgets, "field",
                     field);
}

/* Not file_replace, which would wait for the disk on every frame. */
void probe_write(const char *path, const Game *game, const Window *window, int releases)
{
    char draft[PATH_SIZE];
    if (game->input_count > 0 || !text_format(draft, sizeof draft, "%s.new", path)) {
        return;
    }
    json_t *json = screen_json(game, window_size(window), releases);
    json_object_set_new(json, "draft", json_boolean(window->painter.is_draft));
    if (json != NULL && json_dump_file(json, draft, JSON_COMPACT) == 0) {
        (void)rename(draft, path);
    }
    json_decref(json);
}
