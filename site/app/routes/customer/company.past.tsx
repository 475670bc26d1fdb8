export { default, loader } from "./company._index.tsx";
