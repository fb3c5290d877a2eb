declare module "virtual:worker" {
  const url: string;
  export default url;
}
