/* Included once for the declarations and once for the table.
 * Problems of one severity are listed in this order. */

MW_CHECK (MW_MAZES, mw_check_maze)
MW_CHECK (MW_LEVELS, mw_check_things)
MW_CHECK (MW_LEVELS, mw_check_play)
MW_CHECK (MW_LEVELS, mw_check_tiles)
MW_CHECK (MW_LEVELS, mw_check_attributes)
