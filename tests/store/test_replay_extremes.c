/* Odd mods, whose fights must end and whose replays must verify. */
#include "support/console.h"
#include "support/recording.h"
#include "support/test.h"

/* Fights with that many seeds under the mod of that name, and verifies each replay. */
static void assert_fights_verify(const char *name, const char *first, const char *second, int seeds)
{
    const TestPath mod = scratch_path(name);
    const TestPath path = scratch_path("extreme.azr");
    for (int i = 1; i <= seeds; i++) {
        char seed[ID_SIZE];
        text_format(seed, sizeof seed, "%d", i);
        run_json("fight", first, second, "--mod", mod.text, "--ai", "classic", "--seed", seed,
                 "--record", path.text);
        assert_member(run_json("verify", path.text, "--mod", mod.text), "resimulated", "true");
    }
}

TEST(strength_does_not_take_a_bonus_past_the_limit)
{
    scratch_file("bonus/weapons.csv", "id,small,large\nlong-sword,1d8+9999,1d8+9999\n");
    assert_fights_verify("bonus", "party:ready", "ogre", 1);
}

TEST(a_caster_felled_by_its_own_burst_touches_nobody_more)
{
    scratch_file("touch/monsters.csv",
                 "id,like,hp,thac0,spells,magic_user_level\nsapper,ogre,3,1,blast (3),9\n");
    scratch_file("touch/spells.csv", "id,like,touch,range,time\nblast,fireball,yes,1,1\n");
    assert_fights_verify("touch", "4 sapper", "4 ogre", 3);
}

TEST(a_condition_that_has_ended_is_not_counted_down)
{
    scratch_file("count/monsters.csv", "id,like,affects\nticker,ogre,wind\n");
    scratch_file("count/affects.csv", "id,name,effects\n"
                                      "wind,Wind,start: grant 1 affect=tick charges=3\n"
                                      "tick,Tick,expiry: count_down\n");
    assert_fights_verify("count", "ticker", "ogre", 1);
}

TEST(a_cone_that_is_aimed_at_its_caster_ends)
{
    scratch_file("cone/monsters.csv", "id,like,affects\nsneezer,ogre,cold\n");
    scratch_file("cone/spells.csv", "id,name,shape,size,effects\nsneeze,Sneeze,cone,3,damage 1\n");
    scratch_file("cone/affects.csv", "id,name,effects\ncold,Cold,start: grant affect=itch\n"
                                     "itch,Itch,gained: cast spell=sneeze\n");
    assert_fights_verify("cone", "sneezer", "ogre", 1);
}

TEST(a_name_that_cannot_be_printed_is_no_change_to_its_row)
{
    scratch_file("name/monsters.csv", "id,name\nogre,Og\xC2\x85re\n");
    assert_fights_verify("name", "ogre", "troll", 1);
}
