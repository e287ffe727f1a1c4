export const middleOfBox = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

export async function middleOf(locator) {
  return middleOfBox(await locator.boundingBox());
}

/** Such as "bottom left". */
export async function quarterOf(locator, whole) {
  const [[x, y], [middleX, middleY]] = [await middleOf(locator), await middleOf(whole)];
  return `${y > middleY ? "bottom" : "top"} ${x > middleX ? "right" : "left"}`;
}
