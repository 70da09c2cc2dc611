"""Comparing and measuring pictures."""

from io import BytesIO

from PIL import Image, ImageChops, ImageFilter, ImageStat
from syrupy.extensions.image import PNGImageSnapshotExtension, SVGImageSnapshotExtension


def image_of(png):
    return Image.open(BytesIO(png))


def largest_difference(first, second, blur=1.5):
    """From 0 to 255, after a blur that forgives how each rasteriser smooths its edges."""
    soft = [
        image.convert("RGB").filter(ImageFilter.GaussianBlur(blur)) for image in (first, second)
    ]
    return ImageChops.difference(*soft).convert("L").getextrema()[1]


def ink_coverage(png):
    return 1 - ImageStat.Stat(image_of(png).convert("L")).mean[0] / 255


class PngSnapshot(PNGImageSnapshotExtension):
    def matches(self, *, serialized_data, snapshot_data):
        if not snapshot_data:
            return False
        new, old = image_of(serialized_data), image_of(snapshot_data)
        return new.size == old.size and largest_difference(new, old) <= 24


class SvgSnapshot(SVGImageSnapshotExtension):
    def serialize(self, data, **_):
        return data
