/* Included once for the declarations and once for mw_generators.
 * The first is the default. */

MW_GENERATOR (mw_generator_branch)
MW_GENERATOR (mw_generator_odds)
MW_GENERATOR (mw_generator_backtracker)
MW_GENERATOR (mw_generator_kruskal)
MW_GENERATOR (mw_generator_prim)
MW_GENERATOR (mw_generator_wilson)
MW_GENERATOR (mw_generator_eller)
MW_GENERATOR (mw_generator_division)
MW_GENERATOR (mw_generator_sidewinder)
MW_GENERATOR (mw_generator_hunt_and_kill)
MW_GENERATOR (mw_generator_random)
MW_GENERATOR (mw_generator_dungeon)
MW_GENERATOR (mw_generator_halls)
MW_GENERATOR (mw_generator_caves)
MW_GENERATOR (mw_generator_islands)
