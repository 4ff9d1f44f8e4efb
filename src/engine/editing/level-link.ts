// A level's text in a link, deflated. Deflate's own checksum shows a link that was cut or changed.
import { copyText, linkTo } from "../browser/links.ts";
import { fileInFragment, fragmentOf } from "../replay/link.ts";
import type { Notices } from "../ui/notices.ts";
import { editingWords } from "../words/editing.ts";
import type { LinkFault } from "../core/link-fault.ts";

export interface LinkFormat {
  /** What stands after the `#`. */
  readonly key: string;
  readonly mostPackedBytes: number;
  readonly mostTextBytes: number;
  readonly Refusal: new (fault: LinkFault, options?: ErrorOptions) => Error;
}

/** The part of an address from `#` on. It throws where `textInFragment` would. */
export async function fragmentOfText(text: string, format: LinkFormat): Promise<string> {
  const file = new Blob([text]);
  const packed = await new Response(file.stream().pipeThrough(new CompressionStream("deflate"))).blob();
  if (packed.size > format.mostPackedBytes || file.size > format.mostTextBytes)
    throw new format.Refusal({ kind: "linkTooLong" });
  return fragmentOf(packed, format.key);
}

/** Nothing, if the link is of another kind. Unpacking stops at the limit. */
export async function textInFragment(fragment: string, format: LinkFormat): Promise<string | undefined> {
  const tooLong = new format.Refusal({ kind: "linkTooLong" });
  const file = fileInFragment(fragment, format.key, (bytes) => {
    if (Math.floor(bytes) > format.mostPackedBytes) throw tooLong;
  });
  if (!file) return undefined;
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      if ((bytes += chunk.length) > format.mostTextBytes) throw tooLong;
      output.enqueue(chunk);
    },
  });
  return new Response(file.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit))
    .text()
    .catch((cause: unknown) => {
      throw bytes > format.mostTextBytes ? tooLong : new format.Refusal({ kind: "linkDamaged" }, { cause });
    });
}

/** Copies this page's address with another ending. Where it cannot be copied, it is shown. */
export async function copyLevelLink(
  notices: Pick<Notices, "add">,
  ending: Promise<string>,
  sayCopied: (link: string) => string,
): Promise<void> {
  const link = ending.then(linkTo);
  notices.add((await copyText(link)) ? sayCopied(await link) : editingWords.linkNotCopied(await link));
}
