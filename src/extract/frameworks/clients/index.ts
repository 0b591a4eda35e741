// The one list of HTTP clients.
import type { ClientLibrary } from '../client-library.js';
import { alamofire } from './alamofire.js';
import { angular } from './angular.js';
import { axios, injectedAxios } from './axios.js';
import { browser } from './browser.js';
import { dartHttp } from './dart-http.js';
import { dio } from './dio.js';
import { fetch } from './fetch.js';
import { generatedForAxios } from './generated.js';
import { httpClient } from './http-client.js';
import { jquery } from './jquery.js';
import { ktor } from './ktor.js';
import { got, ky } from './ky.js';
import { netHttp } from './net-http.js';
import { ofetch } from './ofetch.js';
import { okhttp } from './okhttp.js';
import { openapiFetch, openapiReactQuery } from './openapi-fetch.js';
import { aiohttp, requests } from './requests.js';
import { retrofit } from './retrofit.js';
import { reqwest } from './reqwest.js';
import { rtkQuery } from './rtk-query.js';
import { springInterfaces } from './spring-interfaces.js';
import { superagent } from './superagent.js';
import { swr } from './swr.js';
import { unreadClient } from './unread.js';
import { urlSession } from './url-session.js';
import { urllib } from './urllib.js';

/** The first that knows a call is taken. */
export const CLIENTS: readonly ClientLibrary[] = [
  // JavaScript and TypeScript
  fetch,
  browser,
  axios,
  injectedAxios,
  ky,
  got,
  ofetch,
  superagent,
  jquery,
  openapiFetch,
  openapiReactQuery,
  angular,
  swr,
  rtkQuery,
  generatedForAxios,
  unreadClient('js'),
  // Python
  requests,
  aiohttp,
  urllib,
  unreadClient('python'),
  // Go
  netHttp,
  // Java and Kotlin
  retrofit,
  springInterfaces,
  ktor,
  okhttp,
  // C#
  httpClient,
  // Rust
  reqwest,
  // Dart
  dartHttp,
  dio,
  // Swift
  urlSession,
  alamofire,
];

/** The names by which the commonest of them are told where code cannot be parsed. */
export const WELL_KNOWN = { functions: /^(fetch|axios|ky)$/, receivers: /^(axios|ky|requests|httpx)$/i };
