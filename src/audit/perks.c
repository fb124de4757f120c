/* Perks that load, and that no hero could ever take. */
#include "audit/audit.h"

#include "party/perks.h"

/* With any skill that its heroes may draw. */
static bool is_open_to_some(const Catalogue *catalogue, const HeroClass *hero_class,
                            const Perk *perk)
{
    const int draws = skills_have(hero_class->skills, SKILL_RANDOM) ? SKILL_COUNT : 0;
    bool is_open = perks_open_to_class(catalogue, hero_class, perk);
    for (int skill = SKILL_RANDOM + 1; skill < draws && !is_open; skill++) {
        const Hero hero = {.hero_class = hero_class, .random_skill = (Skill)skill};
        is_open = perks_open_to(catalogue, &hero, perk);
    }
    return is_open;
}

/* A mod that changes the classes is not to blame for one of the game's own perks. */
void audit_perks(const Catalogue *catalogue, Faults *faults)
{
    const HeroTables *tables = &catalogue->heroes;
    for (const Perk *row = tables->perks; row < tables->perks + tables->perk_count; row++) {
        const Place place = catalogue_place(catalogue, &perk_schema, row->id, NULL);
        bool is_open = catalogue_is_own(catalogue, place);
        for (int i = 0; i < tables->class_count && !is_open; i++) {
            is_open = is_open_to_some(catalogue, &tables->classes[i], row);
        }
        if (!is_open) {
            faults_error(faults, place, "nobody can take %s, as no class has all that it needs%s",
                         row->id,
                         row->after.index != NONE ? " and can take the perks before it" : "");
        }
        if (row->uses > 0 && !perk_is_move(row)) {
            faults_warn(faults, catalogue_place(catalogue, &perk_schema, row->id, "uses"),
                        "it counts only for a move, which is a perk with a spell");
        }
    }
}
