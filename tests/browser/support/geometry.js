export const middleOfBox = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

export async function middleOf(locator) {
  return middleOfBox(await locator.boundingBox());
}
