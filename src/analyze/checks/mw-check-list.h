/* This list is included once for the declarations and once for the table. Problems of one severity
 * are reported in this order. */

MW_CHECK (MW_ANY_MAZE, mw_check_maze)
MW_CHECK (MW_MAZES, mw_check_border)
MW_CHECK (MW_ANY_MAZE, mw_check_loops)
MW_CHECK (MW_LEVELS, mw_check_things)
MW_CHECK (MW_LEVELS, mw_check_play)
MW_CHECK (MW_LEVELS, mw_check_tiles)
MW_CHECK (MW_LEVELS, mw_check_attributes)
