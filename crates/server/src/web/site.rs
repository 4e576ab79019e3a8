//! Serving the site's files.

use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use tower_http::services::ServeDir;

use super::callers::text_of;
use super::files::Files;

pub async fn serve(files: Files, request: Request) -> Response {
    // Assets are named by their content.
    let is_asset = request.uri().path().starts_with("/assets/");
    let mut response = match ServeDir::with_backend("", files).precompressed_gzip().try_call(request).await {
        Ok(response) if response.status() != StatusCode::NOT_FOUND => response.into_response(),
        _ => return (StatusCode::NOT_FOUND, "Not found.\n").into_response(),
    };
    let headers = response.headers_mut();
    let caching = if is_asset { "max-age=31536000, immutable" } else { "no-cache" };
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if let text @ ("text/html" | "text/plain") = text_of(headers, "content-type") {
        let with_charset = format!("{text}; charset=utf-8").parse().expect("it is ASCII");
        headers.insert(header::CONTENT_TYPE, with_charset);
    }
    response
}
