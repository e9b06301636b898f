#include "app/render/icons.h"

#include "app/render/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QTextStream>

namespace ninegrid {
namespace {

/// On a 24 by 24 square: M moves, L draws a line, C a cubic curve, Z closes, O is a circle (x, y, radius).
const char* outline(Icon icon)
{
    switch (icon) {
    case Icon::Back: return "M 20 12 L 4 12 M 11 5 L 4 12 L 11 19";
    case Icon::Bot:
        return "M 4 9 L 20 9 L 20 20 L 4 20 Z M 12 9 L 12 6 O 12 4.5 1.3 M 9 13 L 9 15 M 15 13 L 15 15";
    case Icon::Cage:
        return "M 4 7 L 4 4 L 7 4 M 11 4 L 13 4 M 17 4 L 20 4 L 20 7 M 20 11 L 20 13 M 20 17 L 20 20 L 17 20 "
               "M 13 20 L 11 20 M 7 20 L 4 20 L 4 17 M 4 13 L 4 11";
    case Icon::Region: return "M 3 4 L 15 4 L 15 10 L 21 10 L 21 20 L 9 20 L 9 14 L 3 14 Z";
    case Icon::Thermometer: return "O 7 17 4 O 7 17 2.4 O 7 17 .8 M 10 14 L 20 4";
    case Icon::SumArrow: return "O 7 17 4 M 10 14 L 20 4 M 14 4 L 20 4 L 20 10";
    case Icon::Dots: return "O 6.5 12 3.6 O 17.5 12 3.6 O 17.5 12 2.1 O 17.5 12 .7";
    case Icon::Zero: return "M 12 4 C 19 4 19 20 12 20 C 5 20 5 4 12 4 Z";
    case Icon::Calendar: return "M 4 6 L 20 6 L 20 20 L 4 20 Z M 4 11 L 20 11 M 8 3 L 8 7 M 16 3 L 16 7";
    case Icon::Chart: return "M 4 4 L 4 20 L 20 20 M 8 15 L 12 10 L 15 13 L 20 6";
    case Icon::Check: return "M 4 13 L 9.5 18.5 L 20 6";
    case Icon::ChevronDown: return "M 6 9 L 12 15 L 18 9";
    case Icon::ChevronUp: return "M 6 15 L 12 9 L 18 15";
    case Icon::Close: return "M 6 6 L 18 18 M 18 6 L 6 18";
    case Icon::Copy: return "M 9 9 L 20 9 L 20 20 L 9 20 Z M 5 15 L 4 15 L 4 4 L 15 4 L 15 5";
    case Icon::Corners: return "M 3.5 3.5 L 20.5 3.5 L 20.5 20.5 L 3.5 20.5 Z O 8 8 .7 O 16 8 .7 O 8 16 .7";
    case Icon::Erase: return "M 9 5 L 21 5 L 21 19 L 9 19 L 2.5 12 Z M 11.5 9 L 17.5 15 M 17.5 9 L 11.5 15";
    case Icon::Fill:
        return "O 5.5 5.5 .7 O 12 5.5 .7 O 18.5 5.5 .7 O 5.5 12 .7 O 12 12 .7 O 18.5 12 .7 O 5.5 18.5 .7 "
               "O 12 18.5 .7 O 18.5 18.5 .7";
    case Icon::Flag: return "M 5 21 L 5 4 C 10 1 13 8 20 4.5 L 20 14 C 13 17.5 10 10.5 5 13.5";
    case Icon::Grid:
        return "M 3 3 L 21 3 L 21 21 L 3 21 Z M 9 3 L 9 21 M 15 3 L 15 21 M 3 9 L 21 9 M 3 15 L 21 15";
    case Icon::Hint:
        return "M 9 17 C 9 14 5.5 13 5.5 9 C 5.5 5.2 8.5 2.7 12 2.7 C 15.5 2.7 18.5 5.2 18.5 9 C 18.5 13 15 14 15 17 "
               "Z M 10 21 L 14 21";
    case Icon::Info: return "O 12 12 9 M 12 11.5 L 12 16.5 O 12 7.8 .25";
    case Icon::Next: return "M 4 12 L 20 12 M 13 5 L 20 12 L 13 19";
    case Icon::Phone: return "M 7 3 L 17 3 L 17 21 L 7 21 Z M 11 18 L 13 18";
    case Icon::Notes: return "M 4 20 L 5 15 L 16.5 3.5 L 20.5 7.5 L 9 19 Z M 14 6 L 18 10";
    case Icon::Open: return "M 3 5 L 9.5 5 L 11.5 8 L 21 8 L 21 19 L 3 19 Z";
    case Icon::Pause: return "M 8.5 5 L 8.5 19 M 15.5 5 L 15.5 19";
    case Icon::Person: return "O 12 8 4 M 4.5 21 C 4.5 13.5 19.5 13.5 19.5 21";
    case Icon::Play: return "M 7 4.5 L 19.5 12 L 7 19.5 Z";
    case Icon::Plus: return "M 12 5 L 12 19 M 5 12 L 19 12";
    case Icon::Print:
        return "M 7 8 L 7 3 L 17 3 L 17 8 M 7 17 L 3 17 L 3 8 L 21 8 L 21 17 L 17 17 M 7 13 L 17 13 L 17 21 L 7 21 Z";
    case Icon::Redo: return "M 15 4 L 20 9 L 15 14 M 20 9 L 10 9 C 2.5 9 2.5 20 10 20 L 14 20";
    case Icon::Save: return "M 12 3 L 12 15 M 7 10 L 12 15 L 17 10 M 4 16 L 4 20 L 20 20 L 20 16";
    case Icon::Tint:
        return "M 12 3 C 15 7 18.5 10.5 18.5 14.5 C 18.5 23 5.5 23 5.5 14.5 C 5.5 10.5 9 7 12 3 Z";
    case Icon::Tools:
        return "M 3 7 L 6 7 O 8.5 7 2.5 M 11 7 L 21 7 M 3 17 L 13 17 O 15.5 17 2.5 M 18 17 L 21 17";
    case Icon::Trash: return "M 4 7 L 20 7 M 9 7 L 9 3.5 L 15 3.5 L 15 7 M 6 7 L 7 20.5 L 17 20.5 L 18 7";
    case Icon::Trophy:
        return "M 7 3.5 L 17 3.5 L 17 9 C 17 16.5 7 16.5 7 9 Z M 7 5.5 L 3 5.5 C 3 9.5 4.5 11 7.3 11.3 "
               "M 17 5.5 L 21 5.5 C 21 9.5 19.5 11 16.7 11.3 M 12 15 L 12 20 M 8 20.5 L 16 20.5";
    case Icon::Undo: return "M 9 4 L 4 9 L 9 14 M 4 9 L 14 9 C 21.5 9 21.5 20 14 20 L 10 20";
    case Icon::Warning: return "M 12 3.5 L 22 20.5 L 2 20.5 Z M 12 10 L 12 14 O 12 17.3 .25";
    case Icon::Wifi:
        return "M 2.5 9.5 C 8 4 16 4 21.5 9.5 M 6.5 14 C 9.7 10.8 14.3 10.8 17.5 14 O 12 18.3 .7";
    }
    Q_UNREACHABLE();
}

QPainterPath pathOf(Icon icon)
{
    QTextStream words{QByteArray(outline(icon))};
    const auto number = [&words] {
        double value = 0;
        words >> value;
        return value;
    };
    const auto point = [&number] { return QPointF{number(), number()}; };

    QPainterPath path;
    while (!words.atEnd()) {
        char verb = 0;
        words >> Qt::ws >> verb;
        if (verb == 'M') {
            path.moveTo(point());
        } else if (verb == 'L') {
            path.lineTo(point());
        } else if (verb == 'C') {
            const std::array points{point(), point(), point()};
            path.cubicTo(points[0], points[1], points[2]);
        } else if (verb == 'O') {
            const QPointF centre = point();
            const double radius = number();
            path.addEllipse(centre, radius, radius);
        } else {
            path.closeSubpath();
        }
    }
    return path;
}

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(Icon icon) : m_icon(icon) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_icon); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const Theme& theme = Theme::current();
        const QColor enabled = mode == QIcon::Selected ? theme.onAccent : theme.ink;
        paintIcon(*painter, m_icon, rect, mode == QIcon::Disabled ? theme.disabledInk : enabled);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Icon m_icon;
};

} // namespace

void paintIcon(QPainter& painter, Icon icon, const QRectF& area, const QColor& colour)
{
    const qreal scale = std::min(area.width(), area.height()) / 24;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-12, -12);
    painter.strokePath(pathOf(icon), QPen(colour, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QIcon themedIcon(Icon icon)
{
    return QIcon(new ThemedIconEngine(icon));
}

} // namespace ninegrid
