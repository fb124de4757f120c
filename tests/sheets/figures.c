/* Sheets of the monsters and the heroes. */
#include "base/text.h"
#include "battle/outfit.h"
#include "render/archer.h"
#include "render/art.h"
#include "render/shapes.h"
#include "sheets/subjects.h"
#include "view/looks.h"

#include <string.h>

enum {
    DOLL_TILE = 80,
    ARCHER_TILE = 128,
    LARGE_TILE = 192,
    COLOUR_STONE = 0x9d9184,
    COLOUR_GRASS = 0x6c8657,
};

static void stand(Album *album, BoxF box, const Figure *figure, Colour ground, Colour flood)
{
    const Painter *painter = &album->easel.painter;
    const int tile = (int)box.h / footprint_height(figure->footprint);
    const Finish finish = {.rim = RIM_INK, .is_silhouette = flood != 0};
    paint_box(painter, box, ground);
    paint_sprite(painter, art_figure(painter, figure, tile, finish),
                 (PointF){boxf_centre(box).x, box.y + box.h}, (Pose){.tint = flood});
}

static void show_on_stone(Album *album, const Figure *figure, int tile, const char *caption)
{
    const BoxF cell = album_cell(album, footprint_width(figure->footprint) * tile,
                                 footprint_height(figure->footprint) * tile, caption);
    stand(album, cell, figure, COLOUR_STONE, 0);
}

static void show_large(Album *album, const Figure *figure)
{
    show_on_stone(album, figure, LARGE_TILE, figure->art);
}

static void show_at_play_size(Album *album, const Figure *figure)
{
    const int w = footprint_width(figure->footprint) * PLAY_TILE;
    BoxF box =
        album_cell(album, 3 * w, footprint_height(figure->footprint) * PLAY_TILE, figure->art);
    box.w = (float)w;
    stand(album, box, figure, COLOUR_STONE, 0);
    stand(album, boxf_moved(box, box.w, 0), figure, COLOUR_GRASS, 0);
    stand(album, boxf_moved(box, 2 * box.w, 0), figure, COLOUR_PARCHMENT, COLOUR_INK);
}

static bool is_first_with_its_art(const Catalogue *catalogue, int monster)
{
    for (int i = 0; i < monster; i++) {
        if (strcmp(catalogue->monsters[i].art, catalogue->monsters[monster].art) == 0) {
            return false;
        }
    }
    return true;
}

/* The short before the tall, so that rows are of one height. */
static void show_each_monster(Album *album, const Catalogue *catalogue,
                              void (*show)(Album *, const Figure *))
{
    for (int height = 1; height <= 2; height++) {
        for (int i = 0; i < catalogue->monster_count; i++) {
            const Figure figure = monster_figure(&catalogue->monsters[i]);
            if (footprint_height(figure.footprint) == height &&
                is_first_with_its_art(catalogue, i)) {
                show(album, &figure);
            }
        }
    }
}

void show_monsters(Album *album, const Catalogue *catalogue)
{
    show_each_monster(album, catalogue, show_at_play_size);
}

void show_monsters_large(Album *album, const Catalogue *catalogue)
{
    show_each_monster(album, catalogue, show_large);
}

static void show_with_bow(Album *album, const Figure *figure)
{
    Figure archer = *figure;
    text_copy(archer.weapon, sizeof archer.weapon, "bow");
    show_on_stone(album, &archer, DOLL_TILE, archer.art);
}

void show_archers(Album *album, const Catalogue *catalogue)
{
    for (int i = 0; i < catalogue->monster_count; i++) {
        Profile profile;
        const bool is_sound = outfit_monster(&profile, catalogue, &catalogue->monsters[i], NULL);
        for (int set = 0; is_sound && set < profile.set_count; set++) {
            const Figure figure = archer_figure(NULL, &profile, set);
            if (figure.weapon[0] != '\0') {
                show_on_stone(album, &figure, ARCHER_TILE, profile.id);
            }
        }
    }
    album_end_row(album);
    show_each_monster(album, catalogue, show_with_bow);
}

/* Each variety has another head and other dyes. */
static Figure doll(const HeroClass *hero_class, int variety)
{
    const int8_t choice = (int8_t)(variety % HEAD_COUNT);
    Figure figure = {.is_doll = true, .look = {choice, choice, choice, choice, choice, false}};
    text_copy(figure.art, sizeof figure.art, hero_class->art);
    return figure;
}

static void show_gear(Album *album, const Catalogue *catalogue, int tile)
{
    for (int i = 0; i < catalogue->item_count; i++) {
        const Item *item = &catalogue->items[i];
        bool is_new = item_is_weapon(item) || item->kind == ITEM_ARMOUR;
        for (int earlier = 0; earlier < i; earlier++) {
            is_new &= strcmp(catalogue->items[earlier].art, item->art) != 0;
        }
        if (is_new) {
            Figure figure = doll(hero_tables_class(&catalogue->heroes, "human", NULL), i);
            text_copy(item_is_weapon(item) ? figure.weapon : figure.armour, ID_SIZE, item->art);
            figure.has_shield = item->kind == ITEM_ARMOUR;
            show_on_stone(album, &figure, tile, item->art);
        }
    }
}

void show_heroes(Album *album, const Catalogue *catalogue)
{
    for (int i = 0; i < catalogue->heroes.class_count; i++) {
        const HeroClass *hero_class = &catalogue->heroes.classes[i];
        for (int variety = 0; variety <= HEAD_COUNT; variety++) {
            Figure figure = doll(hero_class, variety);
            figure.look.is_bareheaded = variety == HEAD_COUNT;
            show_on_stone(album, &figure, DOLL_TILE, variety == 0 ? hero_class->art : "");
        }
    }
    album_end_row(album);
    show_gear(album, catalogue, DOLL_TILE);
}

void show_heroes_large(Album *album, const Catalogue *catalogue)
{
    for (int i = 0; i < catalogue->heroes.class_count; i++) {
        const Figure figure = doll(&catalogue->heroes.classes[i], i);
        show_large(album, &figure);
    }
    show_gear(album, catalogue, LARGE_TILE);
}
