#include "app/ui/widgets/labels.h"

#include <QApplication>
#include <QPainter>
#include <QTextDocument>
#include <QTextLayout>
#include <QtMath>

namespace ninegrid {
namespace {

/// QLabel wraps only between words, and clips the rest.
class BreakingLabel : public QLabel {
public:
    QSize minimumSizeHint() const override { return {fontMetrics().maxWidth(), fontMetrics().height()}; }
    int heightForWidth(int width) const override
    {
        QTextLayout lines;
        return std::max(minimumHeight(), layOut(lines, width));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QTextLayout lines;
        const int top = std::max(0, (height() - layOut(lines, width())) / 2);
        QPainter painter(this);
        lines.draw(&painter, QPoint(0, top));
    }

private:
    /// Returns the height.
    int layOut(QTextLayout& lines, int width) const
    {
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        lines.setTextOption(option);
        lines.setFont(font());
        lines.setText(text().replace(u'\n', QChar::LineSeparator));
        qreal bottom = 0;
        lines.beginLayout();
        for (QTextLine line = lines.createLine(); line.isValid(); line = lines.createLine()) {
            line.setLineWidth(width);
            line.setPosition({0, bottom});
            bottom += line.height();
        }
        lines.endLayout();
        return qCeil(bottom);
    }
};

} // namespace

QLabel* makeLabel(const QString& text, TextStyle style)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    switch (style) {
    case TextStyle::Body: break;
    case TextStyle::Quiet: label->setForegroundRole(QPalette::PlaceholderText); break;
    case TextStyle::Strong: label->setFont(scaledFont(1, QFont::Bold)); break;
    case TextStyle::Heading: label->setFont(scaledFont(1.2, QFont::Bold)); break;
    case TextStyle::Title: label->setFont(titleFont()); break;
    }
    return label;
}

QLabel* makeBreakingLabel()
{
    auto* label = new BreakingLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QFont scaledFont(qreal scale, QFont::Weight weight)
{
    QFont font;
    font.setPointSizeF(QApplication::font().pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QFont titleFont()
{
    return scaledFont(1.6, QFont::Bold);
}

QString withKey(const QString& text, const QKeySequence& key)
{
    return QString("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText));
}

QString plainToolTip(const QString& text)
{
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace ninegrid
