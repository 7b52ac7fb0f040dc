/* Included once for the declarations and once for the table.
 * Problems of one severity are listed in this order. */

MW_CHECK (MW_KIND_MAZE, mw_check_maze)
MW_CHECK (MW_KIND_LEVEL, mw_check_things)
MW_CHECK (MW_KIND_LEVEL, mw_check_tiles)
MW_CHECK (MW_KIND_LEVEL, mw_check_attributes)
