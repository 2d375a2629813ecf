#include "client/web/page_painter.hpp"

#include "client/ui/theme.hpp"

namespace mazechase::web {
namespace {

// page/painter.ts reads these, each followed by its numbers.
enum Command : std::int32_t { kPanel, kImage, kClip, kNoClip };

int rgb_of(view::Colour colour) { return colour.r << 16 | colour.g << 8 | colour.b; }

view::Image tinted(view::Image image, view::Colour tint) {
  for (view::Colour& pixel : image.pixels) pixel = {tint.r, tint.g, tint.b, pixel.a};
  return image;
}

}  // namespace

PagePainter::Kept::~Kept() {
  if (script_ != nullptr) script_->call<void>("dropImage", id_);
}

void PagePainter::paint(const view::DrawList& list) {
  scale_ = list.scale;
  commands_.clear();
  for (const view::DrawList::Item& item : list.items) std::visit([this](const auto& kind) { draw(kind); }, item);
  script_.call<void>("paint", rgb_of(view::kNight),
                     Script(emscripten::typed_memory_view(commands_.size(), commands_.data())));

  white_figures_.end_frame();
  figures_.end_frame();
  labels_.end_frame();
  mosaics_.end_frame();
}

PagePainter::Kept PagePainter::upload(const view::Image& image) {
  const std::string_view bytes(reinterpret_cast<const char*>(image.pixels.data()),
                               image.pixels.size() * sizeof(view::Colour));
  return {script_, script_.call<int>("keepImage", image.width, image.height, bytes_for_script(bytes))};
}

// On whole pixels, where a canvas copies rather than resamples.
void PagePainter::add_image(const Kept& image, int x, int y, std::uint8_t opacity, int hidden_rows) {
  commands_.insert(commands_.end(), {kImage, image.id(), x, y, opacity, hidden_rows});
}

void PagePainter::add_box(view::Box box) {
  const int x = pixels(box.x);
  const int y = pixels(box.y);
  commands_.insert(commands_.end(), {x, y, pixels(box.right()) - x, pixels(box.bottom()) - y});
}

void PagePainter::draw(const view::Panel& panel) {
  commands_.push_back(kPanel);
  add_box(panel.box);
  const int line = panel.stroke > 0 ? std::max(1, pixels(panel.stroke)) : 0;
  commands_.insert(commands_.end(), {pixels(panel.radius), line, rgb_of(panel.colour), panel.colour.a});
}

void PagePainter::draw(const view::Sprite& sprite) {
  const int side = std::max(2, pixels(sprite.diameter * view::kFigureMargin));
  const Kept& image = figures_.find({sprite.figure, side, rgb_of(sprite.colour)}, [&] {
    const view::Image& white =
        white_figures_.find({sprite.figure, side}, [&] { return view::paint_figure(sprite.figure, side); });
    return upload(tinted(white, sprite.colour));
  });
  const auto whole = static_cast<float>(side);
  const auto edge = [&](float centre) { return static_cast<int>(std::lround(centre * scale_ - whole / 2)); };
  add_image(image, edge(sprite.centre.x), edge(sprite.centre.y), sprite.colour.a,
            static_cast<int>(whole * (1 - std::clamp(sprite.level, 0.F, 1.F))));
}

void PagePainter::draw(const view::Label& label) {
  const int size = std::max(1, pixels(label.size));
  const int rgb = rgb_of(label.colour);
  const Kept& image = labels_.find({label.text, size, rgb},
                                   [&] { return Kept(script_, script_.call<int>("keepText", label.text, size, rgb)); });
  add_image(image, pixels(label.start.x), pixels(label.start.y) - size, label.colour.a);
}

void PagePainter::draw(const view::Mosaic& mosaic) {
  const int cell = std::max(1, pixels(mosaic.cell));
  const Kept& image = mosaics_.find({mosaic.rows, cell, rgb_of(mosaic.colour)},
                                    [&] { return upload(mosaic.paint(*mosaic.rows, cell, mosaic.colour)); });
  add_image(image, pixels(mosaic.corner.x), pixels(mosaic.corner.y), view::kWhite.faded(mosaic.opacity).a);
}

void PagePainter::draw(const view::Clip& clip) {
  commands_.push_back(clip.box ? kClip : kNoClip);
  if (clip.box) add_box(*clip.box);
}

}  // namespace mazechase::web
