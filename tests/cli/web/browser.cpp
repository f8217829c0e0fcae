#include "tests/cli/web/browser.h"

#include "tests/support/files.h"

#include <QJsonDocument>
#include <QStandardPaths>
#include <QUrl>

#include <stdexcept>

namespace caniwin::test {

namespace {

QString installedOf(const QStringList& names) {
    for (const QString& name : names)
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    throw std::runtime_error(QString(names.front() + " is not installed").toStdString());
}

} // namespace

Browser::Browser(Engine engine) {
    const bool isFirefox = engine == Engine::Firefox;
    driver_.start(installedOf({"node"}),
                  {sourcePath("tests/cli/web/driver.mjs"), isFirefox ? "firefox" : "chromium",
                   isFirefox ? installedOf({"firefox-esr", "firefox"})
                             : installedOf({"chromium", "chromium-browser"})});
}

Browser::~Browser() {
    // It ends when its input does.
    driver_.closeWriteChannel();
    driver_.waitForFinished();
}

QJsonValue Browser::send(const QJsonArray& command) {
    const QByteArray line = QJsonDocument(command).toJson(QJsonDocument::Compact) + '\n';
    driver_.write(line);
    while (!driver_.canReadLine())
        if (!driver_.waitForReadyRead(120'000))
            throw std::runtime_error(
                QString("the browser does not answer; has `npm ci` been run? " +
                        driver_.readAllStandardError())
                    .toStdString());
    const QJsonDocument answer = QJsonDocument::fromJson(driver_.readLine());
    complaints_ << answer["complaints"].toVariant().toStringList();
    if (answer["error"].isString())
        throw std::runtime_error(QString(line + answer["error"].toString()).toStdString());
    return answer["value"];
}

void Browser::open(const QString& path, Device device) {
    send({"open", QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded), device == Device::Phone});
}

QString Browser::textOf(const QString& selector, int index) {
    return evaluate(QString("$$(`%1`)[%2]?.firstChild?.textContent").arg(selector).arg(index))
        .toString();
}

QJsonArray Browser::placeOf(const QString& selector, int index, QPointF share) {
    return evaluate(QString("const target = $$(`%1`)[%2];"
                            "target.scrollIntoView({block: 'nearest', inline: 'nearest'});"
                            "const box = target.getBoundingClientRect();"
                            "[box.x + box.width * %3, box.y + box.height * %4]")
                        .arg(selector)
                        .arg(index)
                        .arg(share.x())
                        .arg(share.y()))
        .toArray();
}

void Browser::press(const QString& selector, int index, QPointF share) {
    const QJsonArray place = placeOf(selector, index, share);
    send({"tap", place[0], place[1], 1});
}

void Browser::doubleTap(const QString& selector, int index) {
    const QJsonArray place = placeOf(selector, index, {0.5, 0.5});
    send({"tap", place[0], place[1], 2});
}

void Browser::hover(const QString& selector, QPointF share) {
    const QJsonArray place = placeOf(selector, 0, share);
    send({"move", place[0], place[1]});
}

QByteArray Browser::screenshot() {
    return QByteArray::fromBase64(send({"screenshot"}).toString().toLatin1());
}

} // namespace caniwin::test
