import { candidatesIn, isClass, recencyOf } from "./candidates";
import { isZip, LARGEST_ZIP, listZip, type SubmittedFile } from "./submissionFiles";

const MOST_ZIPS = 10;

const hasClasses = (files: readonly SubmittedFile[]): boolean => candidatesIn(files).some(isClass);

/** The loose files, and those in the zips among them. The latest zips are opened first. */
export async function openZips(
  sent: readonly SubmittedFile[],
  notes: string[],
): Promise<SubmittedFile[]> {
  const loose = sent.filter(({ path }) => !isZip(path));
  const zips = sent.filter(({ path }) => isZip(path));
  zips.sort((a, b) => recencyOf({ ...b, zip: b }) - recencyOf({ ...a, zip: a }));
  const opened: SubmittedFile[][] = [];
  let bytes = 0;
  for (const zip of zips) {
    // One that is too large by itself is explained by listZip.
    if (zip.size() <= LARGEST_ZIP) bytes += zip.size();
    if (opened.length === MOST_ZIPS || bytes > LARGEST_ZIP) {
      notes.push(`There are too many zips. Only ${opened.length} of ${zips.length} were opened.`);
      break;
    }
    const files = (await listZip(zip, notes)).map((file) => ({ ...file, zip: zip.zip ?? zip }));
    opened.push(files);
    if (!hasClasses(files)) zips.push(...files.filter(({ path }) => isZip(path)));
  }
  const isMixed = [loose, ...opened].filter(hasClasses).length > 1;
  const inside = opened.flatMap((files, index) =>
    isMixed ? files.map((file) => ({ ...file, path: `${zips[index]?.path}/${file.path}` })) : files,
  );
  return [...loose, ...inside];
}
