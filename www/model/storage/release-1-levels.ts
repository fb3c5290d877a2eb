// Release 1 kept a best result under the name of the level's file.

/** By the level's identity. */
export const RELEASE_1_FILES: Record<string, string> = {
  "5d09bca0fed0889a": "levels/01-first-push.txt",
  "57b73c8456e279c5": "levels/02-no-pulling.txt",
  a1f4d1b3c58e5bce: "levels/03-convoy.txt",
  c9659da26ac6e126: "levels/04-spare-box.txt",
  fbc16eb3dfe6ee5e: "levels/05-wide-load.txt",
  "8374182aab41d561": "levels/06-uncoupling.txt",
  f6e012ff0612061d: "levels/07-three-in-a-row.txt",
  c8006dbccb9acd9f: "levels/08-overhang.txt",
  "05ae87cc6befa0b7": "levels/09-piggyback.txt",
  fe375d9f04569df1: "levels/10-long-arm.txt",
  "8ae91aee67b4ca50": "levels/11-tray.txt",
  "5ee26b63e9645468": "levels/12-mixed-freight.txt",
  "25887092bb4bef80": "levels/13-diamond.txt",
  "6ef27b707ea28716": "levels/14-pyramid.txt",
  "4ac81633507ff60c": "levels/15-roundabout.txt",
  "6bf8454388afb3a9": "levels/16-not-yet.txt",
  "068d932bfd965fab": "levels/17-sandwich.txt",
  c46f28259a803a77: "levels/18-last-shift.txt",
};
