// One document of a library file.

import * as v from "valibot";
import { Attachment, Count, Header, Place, Version } from "../documents/records.ts";

export const FiledDocument = v.object({
  ...v.omit(Header, ["deletedAt"]).entries,
  visitedAt: Count,
  place: Place,
  /** A version's `text` and `draft` are indices into this. */
  texts: v.array(v.string()),
  versions: v.pipe(
    v.array(
      v.object({
        ...v.omit(Version, ["documentId"]).entries,
        text: v.nullable(Count),
        draft: v.nullable(Count),
      }),
    ),
    v.minLength(1),
  ),
  attachments: v.array(v.pick(Attachment, ["name", "stamp", "text"])),
});
export type FiledDocument = v.InferOutput<typeof FiledDocument>;
